/** The maker's page turns a player's own words into a puzzle. */
import "../../ui/field.css";
import "./page.css";
import type { VNode } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../core/input-error.ts";
import {
  LONGEST_CLUE,
  LONGEST_MESSAGE,
  LONGEST_TITLE,
  type MadeSet,
  MOST_MADE_WORDS,
} from "../../../play/made.ts";
import { readList } from "../../../play/makers-text.ts";
import { checkRows, LONGEST_WORDS_TEXT, type Row, withEntries } from "../../../play/makers-words.ts";
import { cutText, parseMadeCode, tidyText } from "../../../protocol/made.ts";
import { capital } from "../../messages/formats.ts";
import { ownName } from "../../messages/later-formats.ts";
import { useFullApp } from "../../platform/app.ts";
import { Choice } from "../../ui/choice.tsx";
import { MenuButton, TopBar } from "../../ui/top-bar.tsx";
import { type Desk, listOf, openDesk, withRows } from "./desk.ts";
import { KeptLists } from "./kept-lists.tsx";
import { Preview } from "./preview.tsx";
import { HowItWasRead, Rows } from "./rows.tsx";
import { useSearch } from "./search.ts";
import { Send } from "./send.tsx";
import { Sheets } from "./sheets.tsx";

const MINUTES = [0, 3, 5, 10, 20];

export function MakerPage(): VNode {
  const app = useFullApp();
  const { site, text, dictionary } = app;
  const desk = useMemo(() => openDesk(app), []);
  const list = desk.list.value;
  const { change } = desk;
  const [problem, setProblem] = useState("");
  useLanguage(desk);

  const isTooLong = list.words.length > LONGEST_WORDS_TEXT;
  const reading = useMemo(
    () => readList(isTooLong ? "" : list.words, list.second),
    [list.words, list.second],
  );
  const entries = checkRows(dictionary.language, list.rows ?? reading.rows);
  const usable = entries
    .filter((entry) => !entry.problem)
    .map((entry) => ({ ...entry, clue: cutText(tidyText(entry.clue), LONGEST_CLUE) }));
  const search = useSearch(
    usable.map(({ word }) => word),
    list.layout,
  );
  const title = list.title || (list.rows ? "" : reading.title);
  const set: MadeSet | false = search.boards.length > 0 && {
    language: dictionary.language.code,
    title: cutText(tidyText(title), LONGEST_TITLE),
    message: cutText(tidyText(list.message, "lines"), LONGEST_MESSAGE),
    seconds: list.minutes * 60,
    ...(list.bank && { bank: true }),
    boards: search.boards.map((board) => withEntries(dictionary.language, board, usable)),
  };

  const editRows = (rows: readonly Row[]): void => change({ title, ...withRows(rows) });
  const typeWords = (words: string): void => {
    const code = /[#?&]made=(\S*)/.exec(words)?.[1];
    setProblem("");
    if (code === undefined) desk.write(words);
    else openLink(code);
  };
  const openLink = (code: string): void => {
    try {
      const made = listOf(parseMadeCode(code));
      desk.open();
      change(made);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(text.maker.linkNotOpened(text.explain(error)));
      change({});
    }
  };

  return (
    <>
      <TopBar title={text.places.names.make}>
        <MenuButton />
      </TopBar>
      <main class="make" data-game="cheatle">
        <div class="stack">
          <p>{text.maker.lead}</p>
          <KeptLists desk={desk} />
          <TextField
            label={text.maker.words}
            rows={Math.min(Math.max(4, list.words.split("\n").length + 1), 7)}
            note={text.maker.wordsNote(MOST_MADE_WORDS)}
            problem={isTooLong ? text.maker.listTooLong(LONGEST_WORDS_TEXT) : problem}
            example={text.maker.exampleWords}
            value={list.words}
            onType={typeWords}
          />
          {!list.rows && (
            <HowItWasRead
              reading={reading}
              onSecond={(second) => change({ second })}
              onKeep={(typed) =>
                change(withRows([{ typed: typed.replace(/\s?:$/, ""), clue: "" }, ...entries]))
              }
            />
          )}
          {entries.length > 0 && <Rows entries={entries} onEdit={editRows} />}
        </div>
        <Preview
          search={search}
          boards={set ? set.boards : []}
          leftOut={entries.length - usable.length}
          onAnother={() => change({ layout: list.layout + 1 })}
        />
        <div class="stack">
          <TextField
            label={text.maker.title}
            example={title || text.maker.exampleTitle}
            value={list.title}
            problem={list.title.trim().length > LONGEST_TITLE && text.maker.tooMuchText(LONGEST_TITLE)}
            onType={(typed) => change({ title: typed })}
          />
          <TextField
            label={text.maker.message}
            rows={3}
            example={text.maker.exampleMessage}
            value={list.message}
            problem={list.message.trim().length > LONGEST_MESSAGE && text.maker.tooMuchText(LONGEST_MESSAGE)}
            onType={(message) => change({ message })}
          />
          {site.config.languages.length > 1 && (
            <div class="field">
              <b aria-hidden="true">{text.maker.language}</b>
              <Choice
                label={text.maker.language}
                options={site.config.languages}
                value={dictionary.language.code}
                nameOf={ownName}
                onChoose={(language) => change({ language })}
              />
            </div>
          )}
          <div class="field">
            <b aria-hidden="true">{text.maker.clock}</b>
            <Choice
              label={text.maker.clock}
              options={[...new Set([...MINUTES, list.minutes])].sort((a, b) => a - b)}
              value={list.minutes}
              nameOf={(minutes) => (minutes === 0 ? text.maker.noClock : `${minutes}`)}
              onChoose={(minutes) => change({ minutes })}
            />
          </div>
          <label class="switch">
            <input type="checkbox" checked={list.bank} onChange={() => change({ bank: !list.bank })} />
            <span>
              {text.maker.bank}
              <small>{text.maker.bankNote}</small>
            </span>
          </label>
          {/* While the search runs, the link would be for words that are no longer the maker's. */}
          <div class="when-found" inert={search.busy}>
            {set && <Send set={set} />}
          </div>
        </div>
      </main>
      {set && <Sheets set={set} />}
    </>
  );
}

/** Gives the page the open list's tiles, if the site has its language, and draws it again when they have come. */
function useLanguage(desk: Desk): void {
  const { site, text, dictionary, notices } = useFullApp();
  const { language } = desk.list.value;
  const [switches, setSwitches] = useState(0);
  useEffect(() => {
    if (language === dictionary.language.code || !site.config.languages.includes(language)) return;
    dictionary.switchTo(language).then(
      () => setSwitches((count) => count + 1),
      () => notices.show("language", `${capital(text.shell.offline)}.`),
    );
  }, [language, switches]);
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** A problem takes the place of the note. No field limits what is typed, so that nothing is lost. */
  readonly problem: string | false;
  /** A field with no `rows` has one line. */
  readonly rows?: number;
  readonly note?: string;
  readonly example?: string;
  onType(typed: string): void;
}

function TextField({ label, value, problem, rows, note, example, onType }: TextFieldProps): VNode {
  const id = useId();
  const shared = {
    id,
    value,
    dir: "auto",
    autocomplete: "off",
    placeholder: example,
    "aria-invalid": Boolean(problem),
    "aria-describedby": `${id}-note`,
    onInput: ({ currentTarget }: Event) => onType((currentTarget as HTMLInputElement).value),
  } as const;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      <small id={`${id}-note`} aria-live="polite">
        {problem || (note ?? "")}
      </small>
    </div>
  );
}
