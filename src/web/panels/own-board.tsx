import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { host } from "#host";
import { spellTiles } from "../../cheatle/tiles.ts";
import { printGrid } from "../../core/grid.ts";
import { InputError } from "../../core/input-error.ts";
import { LONGEST_BOARD_TEXT } from "../../core/parse-grid.ts";
import { newestOf } from "../../languages/editions.ts";
import { readGrid } from "../../play/board.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { withoutWords } from "../../play/puzzle.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { ShareButton } from "../challenge/share-button.tsx";
import { loadPuzzle } from "../game/load-puzzle.ts";
import { editions, language, withheld } from "../host/config.ts";
import { pagePath } from "../host/host.ts";
import { explain } from "../messages/locale.ts";
import { panelText as text } from "../messages/panels.ts";
import { Button } from "../shell/controls.tsx";
import { leaveFor, linkTo, type Params, queryOf } from "../shell/route.ts";
import { store } from "../storage/store.ts";
import { usePicker } from "./picker.tsx";

/** The board in its printed form, or why there is none. */
function boardIn(game: Game, typed: string): string | InputError {
  try {
    return printGrid(readGrid(language, game, typed));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The game and the letters last typed, so that Back or a stray tap loses nothing. */
const TYPED_KEY = `${KEY_PREFIX}own-board`;

/** Nothing, if the board cannot be solved here and now. The game's own page then says why. */
async function countWords(game: Game, board: string): Promise<number | undefined> {
  const solved = await loadPuzzle({ edition: newestOf(editions), solve: game, board }).catch(() => {});
  return solved ? withoutWords(solved, withheld).words.length : undefined;
}

export function OwnBoard(): VNode {
  const [, lastGame, lastTyped = ""] = /^(\w+) (.*)$/s.exec(store.get(TYPED_KEY) ?? "") ?? [];
  const { game, picker } = usePicker("none", lastTyped ? GAMES.find((name) => name === lastGame) : undefined);
  const typed = useSignal(lastTyped);
  const problem = useSignal("");
  const board = boardIn(game, typed.value);
  const sound = typeof board === "string" ? board : "";
  const counted = useSignal<Readonly<Record<string, number | undefined>>>({});
  const count = counted.value[game + sound];
  useLayoutEffect(() => {
    problem.value = "";
    if (typed.value || lastTyped)
      store.set(TYPED_KEY, `${game} ${typed.value.slice(0, LONGEST_BOARD_TEXT)}`, true);
  }, [game, typed.value]);
  useEffect(() => {
    if (sound)
      void countWords(game, sound).then((words) => {
        counted.value = { ...counted.peek(), [game + sound]: words };
      });
  }, [game, sound]);

  const refuse = (): void => {
    problem.value =
      board instanceof InputError ? explain(board).replace(/^./, (first) => first.toUpperCase()) : "";
  };
  const open = async (params: Params): Promise<void> => {
    refuse();
    if (sound && (await countWords(game, sound)) !== 0) leaveFor(linkTo(game, { board: sound, ...params }));
  };
  const shared = [
    text.boardInvitation(recordOf({ game }).title),
    host.publicRoot ? host.publicRoot + pagePath(game) + queryOf({ board: sound }) : sound,
  ].join("\n");
  // Shows how the text will be read, since QU may be one tile or two.
  const tiles = [...sound].join(" ");
  const reading = (recordOf({ game }).boards.hasQuTile ? spellTiles(tiles) : tiles).toUpperCase();
  return (
    <div class="stack" data-game={game}>
      {picker}
      <label class="stack">
        <span>{text.typeRows[game]}</span>
        <textarea
          class="board-text"
          rows={5}
          placeholder={text.exampleBoards[game]}
          autoCapitalize="characters"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="muted">
        <span>{reading && text.readAs(reading)}</span>
        <br />
        <span>{count ? text.wordsOnBoard(count) : ""}</span>
      </p>
      <p class="problem" role="alert">
        {count === 0 ? text.noWordsOnBoard : problem.value}
      </p>
      <Button label={text.playIt} class="primary" onPress={() => open({})} />
      <div class="actions">
        <Button label={text.seeSolved} onPress={() => open({ solved: 1 })} />
        {sound && count !== 0 ? (
          <ShareButton shared={shared} label={text.shareBoard} class="" />
        ) : (
          <Button label={text.shareBoard} onPress={refuse} />
        )}
      </div>
    </div>
  );
}
