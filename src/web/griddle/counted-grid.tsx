import type { VNode } from "preact";
import type { Grid } from "../../core/grid.ts";
import type { GriddleWord } from "../../griddle/puzzle.ts";
import { revealedCount } from "../../griddle/rules.ts";
import { TileGrid, type TileLook } from "../game/tile-grid.tsx";
import { turned } from "../game/turned.ts";
import type { PickControls } from "./use-picks.ts";

interface Props {
  readonly grid: Grid;
  readonly tries: readonly GriddleWord[];
  readonly controls: PickControls;
}

/** The grid, and beside each row the count for the letters chosen down to it, if a try has revealed that count. */
export function CountedGrid({ grid, tries, controls }: Props): VNode {
  const picks = controls.picks.value;
  const { text } = controls.typing;
  const lookOf = (cell: number): TileLook => {
    const name = grid.letters.charAt(cell).toUpperCase();
    return { name, content: <span class="letter">{name}</span> };
  };
  let total = 0;
  return (
    <div class="counted-grid" style={{ "--rows": grid.rows, "--columns": grid.columns }}>
      <TileGrid
        class="letters"
        layout={turned(grid, 0)}
        path={picks.map((pick) => pick?.cell)}
        lookOf={lookOf}
        onPress={controls.press}
        onArrow={controls.arrow}
      />
      {/* A new try remakes the list, so that its counts fall again. */}
      <ol
        key={tries.length}
        class={`counts${tries.at(-1)?.word === text ? " falling" : ""}`}
        aria-label="Counts"
      >
        {picks.map((_, row) => {
          const beginning = text.slice(0, row + 1);
          const count = beginning.length > row ? revealedCount(tries, beginning) : undefined;
          if (count === undefined) return <li />;
          total += count;
          return (
            <li data-count={count} style={{ "--place": row }}>
              {row === 0 ? (
                <span>
                  <b>{count}</b> common {count === 1 ? "word starts" : "words start"} with&nbsp;
                  {beginning.toUpperCase()}
                </span>
              ) : (
                <span class="addition">
                  <b>+{count}</b> <span class="beginning">with {beginning.toUpperCase()}</span>{" "}
                  <span class="total">= {total}</span>
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
