/** These views show how the maker's text was read, and let each row be put right. */
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { LONGEST_CLUE } from "../../../play/made.ts";
import { type Reading, SECONDS, type Second } from "../../../play/makers-text.ts";
import { type MakersWord, type Row, spellingOf, withoutArticle } from "../../../play/makers-words.ts";
import { cutText } from "../../../protocol/made.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { Button, ICONS } from "../../ui/controls.tsx";

/** Rows past this many are all over the limit of words, and are only counted. */
const MOST_ROWS_SHOWN = 60;
const LONGEST_QUOTATION = 40;

interface ReadingProps {
  readonly reading: Reading;
  onSecond(second: Second): void;
  /** A heading is to be a word after all. */
  onKeep(heading: string): void;
}

export function HowItWasRead({
  reading: { second, headings, isInDoubt },
  onSecond,
  onKeep,
}: ReadingProps): VNode {
  const { text } = useFullApp();
  return (
    <>
      {second && (
        <div class={isInDoubt ? "field in-doubt" : "field"}>
          <b aria-hidden="true">{text.maker.second}</b>
          <Choice
            label={text.maker.second}
            options={SECONDS}
            value={second}
            nameOf={(option) => text.maker.seconds[option]}
            onChoose={onSecond}
          />
        </div>
      )}
      <div class="headings" role="status">
        {headings.slice(0, MOST_ROWS_SHOWN).map((heading) => (
          <p>
            <span>{text.maker.heading(cutText(heading, LONGEST_QUOTATION))}</span>
            {!/[\d,]/.test(heading) && (
              <Button label={text.maker.makeItAWord} class="quiet" onPress={() => onKeep(heading)} />
            )}
          </p>
        ))}
      </div>
    </>
  );
}

export function Rows({
  entries,
  onEdit,
}: {
  entries: readonly MakersWord[];
  onEdit(rows: readonly Row[]): void;
}): VNode {
  const { text, dictionary } = useFullApp();
  const afterArticle = entries.find(({ typed, problem }) => !problem && withoutArticle(typed) !== typed);
  const more = entries.length - MOST_ROWS_SHOWN;
  return (
    <div class="maker-rows">
      <p aria-hidden="true">
        <b>{text.maker.wordColumn}</b>
        <b>{text.maker.clueColumn}</b>
      </p>
      <ol aria-label={text.maker.rows}>
        {entries.slice(0, MOST_ROWS_SHOWN).map((entry, place) => (
          <RowFields
            entry={entry}
            number={place + 1}
            onEdit={(...rows) => onEdit([...entries.slice(0, place), ...rows, ...entries.slice(place + 1)])}
          />
        ))}
      </ol>
      {afterArticle && (
        <small>{text.maker.articleShown(afterArticle.typed, dictionary.capitals(afterArticle.word))}</small>
      )}
      {more > 0 && <small>{text.maker.moreProblems(more)}</small>}
    </div>
  );
}

interface RowProps {
  readonly entry: MakersWord;
  readonly number: number;
  /** With no row given, this one is taken out. */
  onEdit(...rows: Row[]): void;
}

function RowFields({
  entry: { typed, word, clue, problem, character = "" },
  number,
  onEdit,
}: RowProps): VNode {
  const { text, dictionary } = useFullApp();
  const noteId = useId();
  const name = dictionary.named(word, spellingOf(dictionary.language, typed) ?? word);
  const isClueLong = clue.trim().length > LONGEST_CLUE;
  const note = problem
    ? text.maker.problems[problem](cutText(typed, LONGEST_QUOTATION), character)
    : isClueLong && text.maker.tooMuchText(LONGEST_CLUE);
  const shared = { type: "text", dir: "auto", autocomplete: "off", "aria-describedby": noteId } as const;
  return (
    <li class="field">
      <input
        {...shared}
        value={typed}
        aria-label={text.maker.wordNumber(number)}
        aria-invalid={Boolean(problem)}
        onInput={({ currentTarget }) => onEdit({ typed: currentTarget.value, clue })}
      />
      <input
        {...shared}
        value={clue}
        aria-label={text.maker.clueFor(name)}
        aria-invalid={isClueLong}
        onInput={({ currentTarget }) => onEdit({ typed, clue: currentTarget.value })}
      />
      <Button icon={ICONS.close} label={text.maker.takeOut(name)} onPress={() => onEdit()} />
      <small id={noteId}>{note || ""}</small>
    </li>
  );
}
