/** The sizes are one press away, in the header. */
import type { VNode } from "preact";
import { widthOf } from "../../../core/grid.ts";
import { type GriddlePuzzle, SIZES } from "../../../griddle/puzzle.ts";
import { featuredSize, isDaily } from "../../../play/puzzle.ts";
import { type App, useApp } from "../../platform/app.ts";

/** Each size keeps what it showed, so that a press on another loses no game. */
function switchSize({ router, activity }: App, size: number, from?: GriddlePuzzle): void {
  const { query, day: held } = router.currentView();
  const day = new URLSearchParams(query).get("day") ?? undefined;
  const practice = from && !isDaily(from);
  if (from) {
    const was = widthOf(from.board);
    const view = { query: practice ? query : router.queryOf({ day, size: was }), day: held };
    router.changeEntry({ bySize: { ...router.viewsBySize(), [was]: view } });
  }
  activity.pressedSize.value = size;
  router.show(
    router.viewsBySize()[size] ?? {
      query: router.queryOf(practice ? { practice: 1, size } : { day: from && day, size }),
    },
  );
}

/** A page that could not open its puzzle has none to give. */
export function SizeChoice({ puzzle }: { puzzle?: GriddlePuzzle }): VNode {
  const app = useApp();
  const { text } = app;
  const days = puzzle && isDaily(puzzle) && featuredSize(puzzle.game, puzzle.day, puzzle.edition);
  const option = (size: number): VNode => <option key={size} value={size}>{`${size}×${size}`}</option>;
  return (
    <select
      class="size-choice"
      aria-label={text.griddle.size}
      value={puzzle ? widthOf(puzzle.board) : ""}
      onChange={({ currentTarget }) => switchSize(app, Number(currentTarget.value), puzzle)}
    >
      {!puzzle && (
        <option value="" disabled>
          {text.griddle.size}
        </option>
      )}
      {days ? (
        <>
          <optgroup label={text.griddle.daysSize}>{option(days)}</optgroup>
          <optgroup label={text.griddle.otherSizes}>
            {SIZES.filter((size) => size !== days).map(option)}
          </optgroup>
        </>
      ) : (
        SIZES.map(option)
      )}
    </select>
  );
}
