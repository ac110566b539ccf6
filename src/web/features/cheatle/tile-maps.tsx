/** Two maps show the tiles that the player's words used, and those that the top words need. */
import type { VNode } from "preact";
import type { CheatleReview } from "../../../cheatle/review.ts";
import { faceOf } from "../../../cheatle/tiles.ts";
import { cellsOf, type Grid } from "../../../core/grid.ts";
import { useFullApp } from "../../platform/app.ts";
import { SmallBoard } from "./small-board.tsx";

type Use = "never" | "some" | "most";

/** With exact counts, taking away the top words already found would leave the tiles of the last. */
function roughly(uses: readonly number[]): Use[] {
  const busiest = Math.max(...uses);
  return uses.map((count) => (count === 0 ? "never" : count > busiest / 2 ? "most" : "some"));
}

export function TileMaps({ grid, tiles }: { grid: Grid; tiles: CheatleReview["tiles"] }): VNode {
  const { text, dictionary } = useFullApp();
  const [found, top] = [roughly(tiles.found), roughly(tiles.top)];
  const blind = cellsOf(grid).filter((cell) => found[cell] === "never" && top[cell] !== "never");
  const map = (name: string, uses: readonly Use[]): VNode => {
    const faces = (use: Use): string[] =>
      cellsOf(grid)
        .flatMap((cell) => (uses[cell] === use ? faceOf(dictionary.language, grid.letters.charAt(cell)) : []))
        .sort();
    return (
      <figure>
        <SmallBoard
          grid={grid}
          label={text.coach.cheatle.map(name, faces("most"), faces("never"))}
          classOf={(cell) => `used-${uses[cell]}${blind.includes(cell) ? " blind" : ""}`}
        />
        <figcaption>{name}</figcaption>
      </figure>
    );
  };
  return (
    <section>
      <h2>{text.coach.cheatle.maps}</h2>
      <div class="coach-card tile-maps">
        {map(text.coach.cheatle.yourTiles, found)}
        {map(text.coach.cheatle.topTiles, top)}
      </div>
      <p class="muted">{`${text.coach.cheatle.mapKey} ${text.coach.cheatle.blindSpots(blind.length)}`}</p>
    </section>
  );
}
