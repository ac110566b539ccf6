import type { VNode } from "preact";
import type { Game } from "../../play/game.ts";

const EMBLEMS: Readonly<Record<Game, { letters: string; path: readonly number[] }>> = {
  cheatle: { letters: "FITANDELS", path: [0, 1, 4, 5, 8] },
  griddle: { letters: "BLSAEOWTN", path: [1, 5, 6] },
};

/** A tiny board with a word on it. */
export function Emblem({ game }: { game: Game }): VNode {
  const { letters, path } = EMBLEMS[game];
  const centreOf = (cell: number): string => `${(cell % 3) * 30 + 15} ${Math.floor(cell / 3) * 30 + 15}`;
  return (
    <svg class="emblem" viewBox="0 0 90 90" aria-hidden="true">
      {game === "cheatle" &&
        Array.from(letters, (_, cell) => (
          <rect
            transform={`translate(${centreOf(cell)})`}
            x={-13.5}
            y={-13.5}
            width={27}
            height={27}
            rx={6}
          />
        ))}
      <path d={`M${path.map(centreOf).join("L")}`} />
      {Array.from(letters, (letter, cell) => (
        <g class={path.includes(cell) ? "on" : ""} transform={`translate(${centreOf(cell)})`}>
          <circle r={11} />
          <text y={5}>{letter}</text>
        </g>
      ))}
    </svg>
  );
}
