import type { VNode } from "preact";
import { spellTiles, tileValue } from "../../cheatle/tiles.ts";
import type { Grid } from "../../core/grid.ts";
import { plural } from "../../core/text.ts";
import { type Stroke, TileGrid, type TileLook } from "../game/tile-grid.tsx";
import { turned } from "../game/turned.ts";
import { language } from "../host/config.ts";
import type { HandControls } from "./use-hand.ts";

interface DiceProps {
  readonly grid: Grid;
  readonly path: readonly number[];
  readonly turns?: number;
  /** The uncovered beginnings of top words. The first is numbered on the board, and the others only marked. */
  readonly hinted?: readonly (readonly number[])[];
  readonly onPress?: (cell: number) => Stroke;
}

/** The dice with the word in hand. It reads the hand itself, so that a touch redraws nothing else. */
export function HandDice({ controls, ...rest }: Omit<DiceProps, "path"> & { controls: HandControls }): VNode {
  return <Dice {...rest} path={controls.hand.value.path} onPress={controls.press} />;
}

export function Dice({ grid, path, turns = 0, hinted = [], onPress }: DiceProps): VNode {
  const lookOf = (cell: number): TileLook => {
    const tile = grid.letters.charAt(cell);
    const face = spellTiles(tile).toUpperCase();
    const marked = hinted.some((cells) => cells.includes(cell));
    const order = (hinted[0]?.indexOf(cell) ?? -1) + 1;
    return {
      name: `${face}, ${plural(tileValue(language, tile), "point")}${marked ? ", hinted" : ""}`,
      class: marked ? "hinted" : "",
      content: (
        <>
          <span class={`letter${tile === "q" ? " wide" : ""}`}>{face}</span>
          <span class="value">{tileValue(language, tile)}</span>
          {order > 0 && <span class="order">{order}</span>}
        </>
      ),
    };
  };
  const look = turns > 0 ? "dice turned" : "dice";
  return <TileGrid class={look} layout={turned(grid, turns)} path={path} lookOf={lookOf} onPress={onPress} />;
}
