import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import type { Definition } from "../../lexicon/definitions.ts";

/** A word with its meaning, or with a link to one. */
export function WordCard({ word, note }: { word: string; note: string }): VNode {
  const looked = useSignal<ReadonlyMap<string, Definition | undefined>>(new Map());
  useEffect(() => {
    void host
      .define(word)
      .catch(() => undefined)
      .then((definition) => {
        looked.value = new Map(looked.value).set(word, definition);
      });
  }, [word]);
  const definition = looked.value.get(word);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long meaning scrolls, so the keyboard must reach it
    <div class="word-card" aria-live="polite" tabIndex={0}>
      <p>
        <b>{word}</b> <small class="muted">{note}</small>
      </p>
      {definition && (
        <p>
          <i class="muted">
            {definition.headword !== word && `${definition.headword}, `}
            {definition.partOfSpeech}:
          </i>{" "}
          {definition.meaning}
        </p>
      )}
      {!definition && looked.value.has(word) && (
        <a href={`https://en.wiktionary.org/wiki/${word}#English`} target="_blank" rel="noreferrer">
          Look it up on Wiktionary
        </a>
      )}
    </div>
  );
}
