import "./panels.css";
import type { VNode } from "preact";
import { plural } from "../../core/text.ts";
import { isWin } from "../../play/game.ts";
import { chosenSize } from "../../play/puzzle.ts";
import { bestStreak, currentStreak } from "../../saves/history.ts";
import { BarChart } from "../charts/bar-chart.tsx";
import { CHEATLE_BARS, griddleBars, tally } from "../charts/bars.ts";
import { Figures } from "../charts/figures.tsx";
import { today } from "../shell/today.ts";
import { liveHistory } from "../storage/store.ts";
import { saveOfKind, useKind } from "./use-kind.tsx";

export function Statistics(): VNode {
  const { kind, picker } = useKind();
  const history = liveHistory(kind.game);
  const results = history.days().flatMap((day) => saveOfKind(history, kind, day)?.result ?? []);
  const relaxed = results.filter((result) => result.game === "cheatle" && result.relaxed).length;
  const figures = {
    Played: results.length,
    Won: results.filter(isWin).length,
    Streak: currentStreak(history, today.value),
    "Best streak": bestStreak(history),
  };
  const names = kind.game === "cheatle" ? CHEATLE_BARS : griddleBars(chosenSize(kind) ?? 0);
  return (
    <div class="stack" data-game={kind.game}>
      {picker}
      <Figures figures={figures} />
      <BarChart
        title="Your daily results"
        bars={tally(
          names,
          results.map((result) => [result, 1]),
        )}
      />
      <p class="muted">
        {relaxed > 0 && `These include ${plural(relaxed, "relaxed game")}. `}A streak grows each day that you
        find a word in that day's puzzle{kind.game === "griddle" && ", at any size"}.
      </p>
    </div>
  );
}
