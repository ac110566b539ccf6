import "./grid.css";
import "./table.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { widthOf } from "../../core/grid.ts";
import { plural } from "../../core/text.ts";
import { type GriddlePuzzle, SIZES } from "../../griddle/puzzle.ts";
import { triesAmong } from "../../griddle/rules.ts";
import { isDaily } from "../../play/puzzle.ts";
import { Header } from "../game/header.tsx";
import { Help } from "../game/help.tsx";
import { GamePage } from "../game/page.tsx";
import type { Session } from "../session/session.ts";
import { Choice } from "../shell/choice.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { route, show } from "../shell/route.ts";
import { changeSettings } from "../storage/settings.ts";
import { Table } from "./table.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./word-tree.tsx")).WordTree);
const Lesson = onDemand(async () => (await import("./lesson.tsx")).Lesson);

export function GriddlePage(): VNode {
  return <GamePage<GriddlePuzzle> game="griddle" Play={Game} Solved={Solved} />;
}

/** It outlives a change of size, so that the focus stays on the size buttons. */
function Game({ session }: { session: Session<GriddlePuzzle> }): VNode {
  const { puzzle } = session;
  const { result, revealed, state } = session.progress.value;
  const confirming = useSignal(false);
  /** The game that the player has chosen to go on with after its end. */
  const goingOn = useSignal<Session | undefined>(undefined);
  const ended = result && (revealed || goingOn.value !== session);
  // Fetched in good time, in case the network is gone by the end.
  if (state.found.length > 0) Ending.preload();

  const switchSize = (size: number): void => {
    changeSettings({ size });
    show(isDaily(puzzle) ? { day: route.value.params.get("day") ?? undefined, size } : { practice: 1, size });
  };
  const leave = (): void => {
    if (result) goingOn.value = undefined;
    else confirming.value = true;
  };
  const answer = (confirmed: boolean): void => {
    confirming.value = false;
    if (confirmed) session.act({ finish: true });
  };
  const goOn = (): void => {
    goingOn.value = session;
  };

  return (
    <>
      <Header game="griddle" puzzle={puzzle}>
        {!result && <TriesLeft used={triesAmong(puzzle, state.found).length} total={puzzle.tries} />}
        <Help game="griddle" Lesson={Lesson} />
      </Header>
      <nav class="size-bar" aria-label="Puzzle">
        <Choice label="Size" options={SIZES} value={widthOf(puzzle.board)} onChoose={switchSize} />
        <p>{plural(puzzle.words.length, "common word")}</p>
        {!ended && (
          <button type="button" class="link" onClick={leave}>
            {result ? "See result" : "Give up"}
          </button>
        )}
      </nav>
      {ended ? (
        <Ending key={session} session={session} onGoOn={goOn} />
      ) : (
        <Table key={session} session={session} />
      )}
      {confirming.value && (
        <Confirm title="Give up?" yes="Give up" no="Keep going" onAnswer={answer}>
          Your result will be fixed as it stands. You can still try words afterwards.
        </Confirm>
      )}
    </>
  );
}

function TriesLeft({ used, total }: { used: number; total: number }): VNode {
  return (
    <p class="tries-left">
      {plural(total - used, "try", "tries")} left
      <span aria-hidden="true">
        {Array.from({ length: total }, (_, index) => (
          <i class={index < total - used ? "unused" : ""} />
        ))}
      </span>
    </p>
  );
}
