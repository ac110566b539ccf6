/** These views show the dice, the trail through them, and the word that it spells. */
import "./dice.css";
import type { VNode } from "preact";
import { faceOf, tileValue, wordValue } from "../../../cheatle/tiles.ts";
import type { Grid } from "../../../core/grid.ts";
import { useApp } from "../../platform/app.ts";
import { centreOf, turned } from "../board/geometry.ts";
import { type OnPress, TileGrid, type TileLook } from "../board/tile-grid.tsx";
import { WordField } from "../board/word-field.tsx";
import { isOnBoard } from "./hand.ts";
import type { Moves } from "./moves.ts";

interface DiceProps {
  readonly grid: Grid;
  readonly path: readonly number[];
  readonly turns?: number;
  /** Hints have uncovered these beginnings of top words. The first is numbered on the board, and the others are only marked. */
  readonly hinted?: readonly (readonly number[])[];
  readonly hasPoints?: boolean;
  readonly onPress?: OnPress;
}

export function Dice({ grid, path, turns = 0, hinted = [], hasPoints = true, onPress }: DiceProps): VNode {
  const { text, dictionary } = useApp();
  const { language } = dictionary;
  const layout = turned(grid, turns);
  const lookOf = (cell: number): TileLook => {
    const tile = grid.letters.charAt(cell);
    const face = faceOf(language, tile);
    const value = tileValue(language, tile);
    const marked = hinted.some((cells) => cells.includes(cell));
    const order = (hinted[0]?.indexOf(cell) ?? -1) + 1;
    return {
      name: [face, hasPoints && text.cheatle.points(value), marked && text.cheatle.hinted]
        .filter(Boolean)
        .join(", "),
      class: marked ? `hinted hint-${order}` : "",
      content: () => (
        <>
          <span class={face.length > 1 ? "letter wide" : "letter"}>{face}</span>
          {hasPoints && <span class="value">{value}</span>}
          {order > 0 && <span class="order">{order}</span>}
        </>
      ),
    };
  };
  const points = path.map((cell) => Object.values(centreOf(layout, cell))).join(" ");
  return (
    <TileGrid
      class={turns > 0 ? "dice turned" : "dice"}
      layout={layout}
      path={path}
      lookOf={lookOf}
      onPress={onPress}
    >
      <polyline points={points} pathLength={1} />
    </TileGrid>
  );
}

/** This and `WordInHand` read the hand themselves, so that a touch redraws nothing else. */
export function HandDice({ moves, ...rest }: Pick<DiceProps, "turns" | "hinted"> & { moves: Moves }): VNode {
  return (
    <Dice
      {...rest}
      grid={moves.grid}
      path={moves.hand.value.path}
      hasPoints={moves.hasPoints}
      onPress={moves.press}
    />
  );
}

export function WordInHand({ moves: { hand, typing, feedback, hasPoints } }: { moves: Moves }): VNode {
  const { text, dictionary } = useApp();
  const { language } = dictionary;
  const possible = isOnBoard(hand.value, language);
  const value = wordValue(language, hand.value.text);
  return (
    <div class={possible ? "hand" : "hand impossible"}>
      <WordField typing={typing} feedback={feedback} placeholder={text.cheatle.placeholder} />
      {hasPoints && value > 0 && possible && (
        <span class="running-value" role="img" aria-label={text.cheatle.points(value)}>
          {value}
        </span>
      )}
    </div>
  );
}
