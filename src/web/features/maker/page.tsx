/** The maker's page turns a player's own words into a puzzle. */
import "../../ui/field.css";
import "./page.css";
import type { VNode } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import {
  LONGEST_CLUE,
  LONGEST_MESSAGE,
  LONGEST_TITLE,
  type MadeSet,
  MOST_MADE_WORDS,
} from "../../../play/made.ts";
import {
  LONGEST_WORDS_TEXT,
  type MakersWord,
  readMakersText,
  spellingOf,
  withEntries,
} from "../../../play/makers-words.ts";
import { cutText, tidyText } from "../../../protocol/made.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { AskFirst } from "../../ui/dialog.tsx";
import { MenuButton, TopBar } from "../../ui/top-bar.tsx";
import { clueOf, cluesAfterEdit, type Draft, EMPTY_DRAFT, MINUTES, openDraft } from "./draft.ts";
import { Preview } from "./preview.tsx";
import { useSearch } from "./search.ts";
import { Send } from "./send.tsx";
import { Sheets } from "./sheets.tsx";

const MOST_PROBLEMS_SHOWN = 8;

export function MakerPage(): VNode {
  const { text, store, dictionary } = useFullApp();
  const stored = useMemo(() => openDraft(store), []);
  const draft = stored.value;
  const change = (changes: Partial<Draft>): void => {
    stored.value = { ...stored.peek(), ...changes };
  };

  const entries = useMemo(() => readMakersText(dictionary.language, draft.words), [draft.words]);
  const usable = entries.filter(({ problem }) => !problem);
  const search = useSearch(
    usable.map(({ word }) => word),
    draft.layout,
  );
  const clues = new Map(usable.map((entry) => [entry.word, clueOf(draft, entry)]));
  const typeWords = (words: string): void =>
    change({ words, clues: cluesAfterEdit(draft, entries, readMakersText(dictionary.language, words)) });
  // Clues that came with a pasted list, or from an earlier visit, are not left out of sight.
  const hasHadClues = useRef(false);
  hasHadClues.current ||= [...clues.values()].some(Boolean);
  const set: MadeSet | false = search.boards.length > 0 && {
    language: dictionary.language.code,
    title: cutText(tidyText(draft.title), LONGEST_TITLE),
    message: cutText(tidyText(draft.message, "lines"), LONGEST_MESSAGE),
    seconds: draft.minutes * 60,
    boards: search.boards.map((board) => ({
      ...withEntries(board, usable),
      clues: board.top.map((word) => cutText(tidyText(clues.get(word) ?? ""), LONGEST_CLUE)),
    })),
  };

  return (
    <>
      <TopBar title={text.places.names.make}>
        <MenuButton />
      </TopBar>
      <main class="make" data-game="cheatle">
        <div class="stack">
          <p>{text.maker.lead}</p>
          <TextField
            label={text.maker.words}
            rows={Math.min(Math.max(4, draft.words.split("\n").length + 1), 10)}
            note={text.maker.wordsNote(MOST_MADE_WORDS)}
            example={text.maker.exampleWords}
            value={draft.words}
            longest={LONGEST_WORDS_TEXT}
            onType={typeWords}
          />
          <LeftOut entries={entries.filter(({ problem }) => problem)} />
        </div>
        <Preview
          search={search}
          boards={set ? set.boards : []}
          onAnother={() => change({ layout: draft.layout + 1 })}
        />
        <div class="stack">
          <TextField
            label={text.maker.title}
            example={text.maker.exampleTitle}
            value={draft.title}
            longest={LONGEST_TITLE}
            onType={(title) => change({ title })}
          />
          <TextField
            label={text.maker.message}
            rows={3}
            example={text.maker.exampleMessage}
            value={draft.message}
            longest={LONGEST_MESSAGE}
            onType={(message) => change({ message })}
          />
          {usable.length > 0 && (
            <details open={hasHadClues.current}>
              <summary>{text.maker.clues}</summary>
              <div class="stack">
                {usable.map(({ word, typed }) => (
                  <TextField
                    key={word}
                    label={text.maker.clueFor(dictionary.named(word, spellingOf(typed) ?? word))}
                    value={clues.get(word) ?? ""}
                    longest={LONGEST_CLUE}
                    onType={(clue) => change({ clues: { ...draft.clues, [word]: clue } })}
                  />
                ))}
              </div>
            </details>
          )}
          <div class="field">
            <b aria-hidden="true">{text.maker.clock}</b>
            <Choice
              label={text.maker.clock}
              options={MINUTES}
              value={draft.minutes}
              nameOf={(minutes) => (minutes === 0 ? text.maker.noClock : `${minutes}`)}
              onChoose={(minutes) => change({ minutes })}
            />
          </div>
          {/* While the search runs, the link would be for words that are no longer the maker's. */}
          <div class="when-found" inert={search.busy}>
            {set && <Send set={set} />}
          </div>
          {(draft.words || draft.title || draft.message) && (
            <AskFirst
              label={text.maker.startOver}
              class="quiet"
              title={text.maker.startOverNow}
              warning={text.maker.startOverNote}
              no={text.maker.keep}
              onYes={() => change(EMPTY_DRAFT)}
            />
          )}
        </div>
      </main>
      {set && <Sheets set={set} />}
    </>
  );
}

function LeftOut({ entries }: { entries: readonly MakersWord[] }): VNode {
  const { text } = useFullApp();
  const more = entries.length - MOST_PROBLEMS_SHOWN;
  return (
    <div class="unused-words" role="status">
      {entries.length > 0 && <b>{text.maker.leftOut}</b>}
      {entries.slice(0, MOST_PROBLEMS_SHOWN).map(({ typed, problem, character = "" }) => (
        <p>{problem && text.maker.problems[problem](cutText(typed, 40), character)}</p>
      ))}
      {more > 0 && <p>{text.maker.moreProblems(more)}</p>}
    </div>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** More can be typed or pasted, so that nothing is lost, but the field says that it is not used. */
  readonly longest: number;
  /** A field with no `rows` has one line. */
  readonly rows?: number;
  readonly note?: string;
  readonly example?: string;
  onType(typed: string): void;
}

function TextField({ label, value, longest, rows, note, example, onType }: TextFieldProps): VNode {
  const { text } = useFullApp();
  const id = useId();
  const isTooLong = value.trim().length > longest;
  const shared = {
    id,
    value,
    dir: "auto",
    autocomplete: "off",
    placeholder: example,
    "aria-invalid": isTooLong,
    "aria-describedby": `${id}-note`,
    onInput: ({ currentTarget }: Event) => onType((currentTarget as HTMLInputElement).value),
  } as const;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      <small id={`${id}-note`} aria-live="polite">
        {isTooLong ? text.maker.tooMuchText(longest) : (note ?? "")}
      </small>
    </div>
  );
}
