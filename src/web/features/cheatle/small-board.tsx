/** A small board is a picture for a near miss, or for a map of the tiles. */
import type { VNode } from "preact";
import { faceOf } from "../../../cheatle/tiles.ts";
import { cellsOf, type Grid } from "../../../core/grid.ts";
import { useApp } from "../../platform/app.ts";
import { centreOf, turned } from "../board/geometry.ts";

interface SmallBoardProps {
  readonly grid: Grid;
  readonly label: string;
  readonly path?: readonly number[];
  classOf(cell: number): string;
}

export function SmallBoard({ grid, label, path = [], classOf }: SmallBoardProps): VNode {
  const { language } = useApp().dictionary;
  const { rows, columns } = grid;
  const points = path.map((cell) => centreOf(turned(grid), cell));
  return (
    <div class="small-board" role="img" aria-label={label} style={{ "--rows": rows, "--columns": columns }}>
      {/* The style sheet draws the letters. As text, a row of them could spell an unfound word. */}
      {cellsOf(grid).map((cell) => (
        <i key={cell} class={classOf(cell)} data-face={faceOf(language, grid.letters.charAt(cell))} />
      ))}
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
    </div>
  );
}
