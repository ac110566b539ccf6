/** These views show a word among the answers, and the card that gives its meaning. */
import "./words.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import {
  type Definition,
  type DefinitionFile,
  definitionPath,
  lookUp,
  wiktionaryUrl,
} from "../../../lexicon/definitions.ts";
import { type App, useFullApp } from "../../platform/app.ts";
import { ICONS, Icon } from "../../ui/controls.tsx";

/** The player found some words in play, and others later, after the end. */
export interface Finds {
  readonly found: readonly string[];
  readonly later: readonly string[];
}

const PLUS = "M12 6v12M6 12h12";

interface WordChipProps {
  readonly word: string;
  /** A maker may have given the word a spelling of their own. */
  readonly spelling?: string | undefined;
  readonly score?: number | undefined;
  readonly finds: Finds | undefined;
  /** This signal holds the word whose meaning is shown, and a press sets it. */
  readonly chosen: Signal<string>;
  readonly children?: ComponentChildren;
}

export function WordChip({ word, spelling, score, finds, chosen, children }: WordChipProps): VNode {
  const { text, dictionary } = useFullApp();
  const mine = finds?.found.includes(word) ? "mine" : finds?.later.includes(word) && "later";
  return (
    <button
      type="button"
      class={`chip repeats ${mine || ""}`}
      aria-pressed={chosen.value === word}
      onClick={() => {
        chosen.value = word;
      }}
    >
      {mine && <Icon path={mine === "mine" ? ICONS.check : PLUS} />}
      <span {...dictionary.wordProps}>{dictionary.written(word, spelling)}</span> <small>{score}</small>
      {mine && (
        <span class="unseen">{`, ${mine === "mine" ? text.ending.foundMark : text.ending.foundLaterMark}`}</span>
      )}
      {children}
    </button>
  );
}

/** After this wait, a word's card shows a link in place of its meaning. */
const DEFINITION_PATIENCE_MS = 3000;

async function define({ site, dictionary }: App, word: string): Promise<Definition | undefined> {
  if (!dictionary.config.hasDefinitions) return undefined;
  const file = await site.readFile(definitionPath(word), AbortSignal.timeout(DEFINITION_PATIENCE_MS));
  return lookUp(JSON.parse(file) as DefinitionFile, word);
}

type WordCardProps = Pick<WordChipProps, "word" | "spelling"> & { readonly note: string };

/** The card shows a word with its meaning, or with a link to one if that is missing or slow to come. */
export function WordCard({ word, spelling, note }: WordCardProps): VNode {
  const app = useFullApp();
  const { text, dictionary } = app;
  const looked = useSignal<ReadonlyMap<string, Definition | undefined>>(new Map());
  useEffect(() => {
    void define(app, word)
      .catch(() => undefined)
      .then((definition) => {
        looked.value = new Map(looked.value).set(word, definition);
      });
  }, [word]);
  const definition = looked.value.get(word);
  const headword = definition && definition.headword !== word ? `${definition.headword}, ` : "";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long meaning scrolls, so the keyboard must reach it
    <div class="word-card" aria-live="polite" tabIndex={0}>
      <p>
        <b {...dictionary.wordProps}>{dictionary.written(word, spelling)}</b>{" "}
        <small class="muted">{note}</small>
      </p>
      {definition && (
        <p>
          <i class="muted">{`${headword}${text.ending.partsOfSpeech[definition.partOfSpeech]}:`}</i>{" "}
          <span lang={dictionary.language.code}>{definition.meaning}</span>
        </p>
      )}
      {!definition && looked.value.has(word) && (
        <a
          href={wiktionaryUrl(dictionary.language.code, dictionary.spelled(word))}
          target="_blank"
          rel="noreferrer"
        >
          {text.ending.lookUp}
        </a>
      )}
    </div>
  );
}
