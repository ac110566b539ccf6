/** A word among the answers, and the card that gives its meaning. */
import "./words.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import { type Definition, type DefinitionFile, definitionPath, lookUp } from "../../lexicon/definitions.ts";
import { wiktionaryUrl } from "../../lexicon/spellings.ts";
import { spelled, written } from "../game/spellings.ts";
import { language, languageConfig } from "../host/config.ts";
import { endingText as text } from "../messages/ending.ts";
import { ICONS, Icon } from "../shell/controls.tsx";

/** The words that were found in play, and after the end. */
export interface Finds {
  readonly found: readonly string[];
  readonly later: readonly string[];
}

const PLUS = "M12 6v12M6 12h12";

interface WordChipProps {
  readonly word: string;
  /** A maker's. */
  readonly spelling?: string | undefined;
  readonly score?: number;
  readonly finds: Finds | undefined;
  /** The word whose meaning is shown. A press makes it this one. */
  readonly chosen: Signal<string>;
  readonly children?: ComponentChildren;
}

export function WordChip({ word, spelling, score, finds, chosen, children }: WordChipProps): VNode {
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
      <span translate={false} lang={language.code}>
        {written(word, spelling)}
      </span>{" "}
      <small>{score}</small>
      {mine && <span class="unseen">{`, ${mine === "mine" ? text.foundMark : text.foundLaterMark}`}</span>}
      {children}
    </button>
  );
}

/** After this, a word's card shows its link instead. */
const DEFINITION_PATIENCE_MS = 3000;

async function define(word: string): Promise<Definition | undefined> {
  if (!languageConfig.hasDefinitions) return undefined;
  const file = await host.readFile(definitionPath(word), AbortSignal.timeout(DEFINITION_PATIENCE_MS));
  return lookUp(JSON.parse(file) as DefinitionFile, word);
}

type WordCardProps = Pick<WordChipProps, "word" | "spelling"> & { readonly note: string };

/** A word with its meaning, or with a link to one if that is missing or slow to come. */
export function WordCard({ word, spelling, note }: WordCardProps): VNode {
  const looked = useSignal<ReadonlyMap<string, Definition | undefined>>(new Map());
  useEffect(() => {
    void define(word)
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
        <b translate={false} lang={language.code}>
          {written(word, spelling)}
        </b>{" "}
        <small class="muted">{note}</small>
      </p>
      {definition && (
        <p>
          <i class="muted">{`${headword}${text.partsOfSpeech[definition.partOfSpeech]}:`}</i>{" "}
          <span lang={language.code}>{definition.meaning}</span>
        </p>
      )}
      {!definition && looked.value.has(word) && (
        <a href={wiktionaryUrl(language.code, spelled(word))} target="_blank" rel="noreferrer">
          {text.lookUp}
        </a>
      )}
    </div>
  );
}
