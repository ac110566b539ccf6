import type { VNode } from "preact";
import type { Game } from "../../../play/game.ts";
import { homeText } from "../../messages/home.ts";
import { useApp } from "../../platform/app.ts";

interface Picture {
  readonly path: readonly number[];
  readonly hasDice: boolean;
  /** Branches are lines to other letters, drawn under the word's own. */
  readonly branches: readonly (readonly number[])[];
}

const EMBLEMS: Readonly<Record<Game, Picture>> = {
  cheatle: { path: [0, 1, 4, 5, 8], hasDice: true, branches: [] },
  griddle: {
    path: [1, 5, 6],
    hasDice: false,
    branches: [
      [1, 4, 7],
      [1, 3, 6],
      [5, 7],
    ],
  },
};

/** An emblem is a tiny board with a word on it. */
export function Emblem({ game }: { game: Game }): VNode {
  const { text } = useApp();
  const letters = homeText(text).emblems[game];
  const { path, hasDice, branches } = EMBLEMS[game];
  const centreOf = (cell: number): string => `${(cell % 3) * 30 + 15} ${Math.floor(cell / 3) * 30 + 15}`;
  const line = (cells: readonly number[]): string => `M${cells.map(centreOf).join("L")}`;
  return (
    <svg class="emblem" viewBox="0 0 90 90" aria-hidden="true">
      {hasDice &&
        Array.from(letters, (_, cell) => (
          <rect
            transform={`translate(${centreOf(cell)})`}
            x={-13.5}
            y={-13.5}
            width={27}
            height={27}
            rx={7}
          />
        ))}
      <path class="faint" d={branches.map(line).join("")} />
      <path d={line(path)} />
      {Array.from(letters, (letter, cell) => (
        <g class={path.includes(cell) ? "on" : ""} transform={`translate(${centreOf(cell)})`}>
          <circle r={11} />
          <text y={5}>{letter}</text>
        </g>
      ))}
    </svg>
  );
}
