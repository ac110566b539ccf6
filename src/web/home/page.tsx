import "./home.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import { addDays, puzzleNumber } from "../../core/day.ts";
import { plural } from "../../core/text.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { chosenSize, kindOf } from "../../play/puzzle.ts";
import { currentStreak, type PlayedDaily } from "../../saves/history.ts";
import { PanelButtons } from "../shell/panels.tsx";
import { dailyParams, linkTo } from "../shell/route.ts";
import { printDay, timeUntilTomorrow, today } from "../shell/today.ts";
import { settings } from "../storage/settings.ts";
import { liveHistory } from "../storage/store.ts";
import { Emblem } from "./emblem.tsx";
import { resultInBrief, starsOf } from "./status.ts";

const PITCHES: Readonly<Record<Game, string>> = {
  cheatle: "Find the five best words on the dice in ten minutes.",
  griddle: "Spell the most crowded word, and the loneliest.",
};

export function HomePage(): VNode {
  useEffect(host.prepareOffline, []);
  return (
    <main class="home">
      <header>
        <h1>Wordgrid</h1>
        <p class="eyebrow">{`${printDay(today.value)} · No. ${puzzleNumber(today.value)}`}</p>
      </header>
      <div class="games">
        {GAMES.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </div>
      <Countdown />
      <nav class="links" aria-label="More">
        <PanelButtons />
      </nav>
    </main>
  );
}

/** Apart, so that the passing minutes do not make the cards read their history again. */
function Countdown(): VNode {
  return <p class="muted">New puzzles in {timeUntilTomorrow()}</p>;
}

function GameCard({ game }: { game: Game }): VNode {
  const history = liveHistory(game);
  const played = history.on(today.value).sort((a, b) => a.id.board.length - b.id.board.length);
  const streak = currentStreak(history, today.value);
  const yesterday = addDays(today.value, -1);
  const leftOver = history.on(yesterday).find(({ save }) => !save.result);
  // The card opens Griddle at the remembered size, so its button speaks of that size.
  const opened = played.find(
    ({ id }) => game === "cheatle" || chosenSize(kindOf(id)) === settings.value.size,
  );
  const action = opened?.save.result ? "See result" : opened ? "Resume" : "Play";
  return (
    <section class="game-card" data-game={game} aria-labelledby={`${game}-name`}>
      <Emblem game={game} />
      <div>
        <h2 id={`${game}-name`}>
          <a href={linkTo(game)}>{recordOf({ game: game }).title}</a>
        </h2>
        <p>{PITCHES[game]}</p>
      </div>
      <div class="standing">
        {played.length === 0 ? (
          <p>New today</p>
        ) : (
          played.map((daily) => <Status key={daily.id.board} {...daily} />)
        )}
        <p class="muted">{streak > 0 ? `Streak: ${plural(streak, "day")}` : "No streak yet"}</p>
      </div>
      <span class="button primary" aria-hidden="true">
        {action}
      </span>
      <p class="side-links">
        <a href={linkTo(game, { practice: 1 })}>Practice</a>
        {leftOver && (
          <a href={linkTo(game, dailyParams({ ...kindOf(leftOver.id), day: yesterday }))}>
            Finish yesterday's
          </a>
        )}
      </p>
    </section>
  );
}

function Status({ id, save: { result } }: PlayedDaily): VNode {
  const kind = kindOf(id);
  return (
    <p>
      {kind.game === "griddle" && (
        <a
          href={linkTo(kind.game, { size: chosenSize(kind) })}
        >{`${chosenSize(kind)}×${chosenSize(kind)}`}</a>
      )}{" "}
      {result && (
        <span class="star-text" role="img" aria-label={plural(result.stars, "star")}>
          {starsOf(result)}{" "}
        </span>
      )}
      <span>{result ? resultInBrief(result) : "In progress"}</span>
    </p>
  );
}
