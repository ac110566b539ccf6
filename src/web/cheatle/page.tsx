import "./dice.css";
import "./table.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CheatlePuzzle } from "../../cheatle/puzzle.ts";
import { Header } from "../game/header.tsx";
import { Help } from "../game/help.tsx";
import { GamePage } from "../game/page.tsx";
import type { Session } from "../session/session.ts";
import { openDialogs } from "../shell/activity.ts";
import { Confirm } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Clock } from "./clock.tsx";
import { Table } from "./table.tsx";

const Ending = onDemand(async () => (await import("./ending.tsx")).Ending);
const Solved = onDemand(async () => (await import("./answers.tsx")).Answers);
const Lesson = onDemand(async () => (await import("./lesson.tsx")).Lesson);

interface Props {
  readonly session: Session<CheatlePuzzle>;
}

export function CheatlePage(): VNode {
  return <GamePage<CheatlePuzzle> game="cheatle" Play={KeyedGame} Solved={Solved} />;
}

function KeyedGame({ session }: Props): VNode {
  return <Game key={session} session={session} />;
}

function Game({ session }: Props): VNode {
  const { result, begun, revealed, state } = session.progress.value;
  const confirming = useSignal(false);
  const looking = useSignal(false);
  const setLooking = (value: boolean) => (): void => {
    looking.value = value;
  };
  useLayoutEffect(() => openDialogs.subscribe((count) => count > 0 && session.pause()), [session]);
  // Fetched in good time, in case the network is gone by the end.
  if (state.found.length > 0) Ending.preload();

  const answer = (confirmed: boolean): void => {
    confirming.value = false;
    if (confirmed) session.act({ finish: true });
    else session.resume();
  };
  const askToFinish = (): void => {
    Ending.preload();
    confirming.value = true;
  };

  return (
    <>
      <Header game="cheatle" puzzle={session.puzzle}>
        {!result && <Clock session={session} />}
        <Help game="cheatle" Lesson={Lesson} />
      </Header>
      {result && (revealed || !looking.value) ? (
        <Ending session={session} onKeepLooking={setLooking(true)} />
      ) : (
        <Table session={session}>
          {begun && (
            <button type="button" class="link" onClick={result ? setLooking(false) : askToFinish}>
              {result ? "See result" : "Finish"}
            </button>
          )}
        </Table>
      )}
      {confirming.value && (
        <Confirm title="Finish now?" yes="Finish" no="Keep going" onAnswer={answer}>
          Your result will be fixed as it stands. You can still look for words afterwards.
        </Confirm>
      )}
    </>
  );
}
