import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { hasQuTile, spellTiles } from "../../../cheatle/tiles.ts";
import { printGrid } from "../../../core/grid.ts";
import { InputError } from "../../../core/input-error.ts";
import { LONGEST_BOARD_TEXT } from "../../../core/parse-grid.ts";
import { newestOf } from "../../../languages/editions.ts";
import { readGrid } from "../../../play/board.ts";
import { GAMES, type Game, recordOf } from "../../../play/game.ts";
import { withoutWords } from "../../../play/puzzle.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import { capital } from "../../messages/formats.ts";
import { NAMES } from "../../messages/names.ts";
import { type App, useFullApp } from "../../platform/app.ts";
import type { Dictionary } from "../../platform/dictionary.ts";
import type { Params } from "../../platform/router.ts";
import { pagePath } from "../../platform/site.ts";
import { Button } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { usePicker } from "./picker.tsx";

/** Gives the board in its printed form, or the error that says why there is none. */
function boardIn(dictionary: Dictionary, game: Game, typed: string): string | InputError {
  try {
    return printGrid(readGrid(dictionary.language, game, typed));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** This key holds the game and the letters last typed, so that Back or a stray tap loses nothing. */
const TYPED_KEY = `${KEY_PREFIX}own-board`;

/** A board that cannot be solved here and now has no count. The game's own page then says why. */
async function countWords(
  { dictionary, loader }: App,
  game: Game,
  board: string,
): Promise<number | undefined> {
  const solved = await loader
    .load({ edition: newestOf(dictionary.editions), solve: game, board })
    .catch(() => {});
  return solved ? withoutWords(solved, dictionary.withheld).words.length : undefined;
}

export function OwnBoard(): VNode {
  const app = useFullApp();
  const { site, text, store, dictionary, router } = app;
  const [, lastGame, lastTyped = ""] = /^(\w+) (.*)$/s.exec(store.get(TYPED_KEY) ?? "") ?? [];
  const { game, picker } = usePicker(false, lastTyped ? GAMES.find((name) => name === lastGame) : undefined);
  const [typed, setTyped] = useState(lastTyped);
  const [problem, setProblem] = useState("");
  const board = boardIn(dictionary, game, typed);
  const sound = typeof board === "string" ? board : "";
  const counted = useSignal<Readonly<Record<string, number | undefined>>>({});
  const count = counted.value[game + sound];
  useLayoutEffect(() => {
    setProblem("");
    if (typed || lastTyped) store.set(TYPED_KEY, `${game} ${typed.slice(0, LONGEST_BOARD_TEXT)}`, true);
  }, [game, typed]);
  useEffect(() => {
    if (sound)
      void countWords(app, game, sound).then((words) => {
        counted.value = { ...counted.peek(), [game + sound]: words };
      });
  }, [game, sound]);

  const refuse = (): void => setProblem(board instanceof InputError ? capital(text.explain(board)) : "");
  const open = async (params: Params): Promise<void> => {
    refuse();
    if (sound && (await countWords(app, game, sound)) !== 0)
      router.leaveFor(router.linkTo(game, { board: sound, ...params }));
  };
  const shared = [
    text.panels.boardInvitation(NAMES[game]),
    site.publicRoot ? site.publicRoot + pagePath(game) + router.queryOf({ board: sound }) : sound,
  ].join("\n");
  // The panel shows how the text will be read, since QU may be one tile or two.
  const tiles = [...sound].join(" ");
  const hasQu = recordOf({ game }).boards.hasQuTile && hasQuTile(dictionary.language);
  const reading = dictionary.capitals(hasQu ? spellTiles(tiles, dictionary.language) : tiles);
  return (
    <div class="stack" data-game={game}>
      {picker}
      <label class="stack">
        <span>{text.panels.typeRows[game] + (hasQu ? ` ${text.panels.typeQu}` : "")}</span>
        <textarea
          class="board-text"
          lang={dictionary.language.code}
          rows={5}
          placeholder={text.panels.exampleBoards[game]}
          autoCapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="muted">
        <span>{reading && text.panels.readAs(reading)}</span>
        <br />
        <span>{count ? text.panels.wordsOnBoard(count) : ""}</span>
      </p>
      <p class="problem" role="alert">
        {count === 0 ? text.panels.noWordsOnBoard : problem}
      </p>
      <Button label={text.panels.playIt} class="primary" onPress={() => open({})} />
      <div class="actions">
        <Button label={text.panels.seeSolved} onPress={() => open({ solved: 1 })} />
        {sound && count !== 0 ? (
          <ShareButton shared={shared} label={text.panels.shareBoard} class="" />
        ) : (
          <Button label={text.panels.shareBoard} onPress={refuse} />
        )}
      </div>
    </div>
  );
}
