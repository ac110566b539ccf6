/** The day at a glance: both games, how far each has got, and the week behind. */
import "./home.css";
import { Fragment, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import { addDays, FIRST_DAY, puzzleNumber } from "../../core/day.ts";
import { GAMES, type Game, recordOf } from "../../play/game.ts";
import { chosenSize, kindAt, kindOf } from "../../play/puzzle.ts";
import { currentStreak, type History, type PlayedDaily } from "../../saves/history.ts";
import { resultInBrief, Stars } from "../charts/charts.tsx";
import { sizeOn } from "../game/puzzle-request.ts";
import { editionWith, language } from "../host/config.ts";
import { printDay } from "../messages/locale.ts";
import { placeText as text } from "../messages/places.ts";
import { shellText } from "../messages/shell.ts";
import { recentRoom } from "../room/recent-room.ts";
import { openPanel } from "../shell/activity.ts";
import { Icon } from "../shell/controls.tsx";
import { languageName } from "../shell/language-names.ts";
import { loadFonts, loadTheRest } from "../shell/later.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { OFFERS_LANGUAGES, PLACE_ICONS, PlaceBar } from "../shell/places.tsx";
import { dailyParams, linkTo, route } from "../shell/route.ts";
import { today } from "../shell/today.ts";
import { timeUntilTomorrow } from "../shell/tomorrow.ts";
import { liveHistory } from "../storage/history.ts";
import { CHALLENGES_KEY, GROUPS_KEY } from "../storage/keys.ts";
import { store } from "../storage/store.ts";
import { Emblem } from "./emblem.tsx";

type Histories = readonly (readonly [Game, History])[];

/** The page is whole without these, so nothing stands in for them. */
const nothing = (): VNode => <Fragment />;
const CardChallenges = onDemand(async () => (await import("../challenge/home.tsx")).CardChallenges, nothing);
const ShareToday = onDemand(async () => (await import("../challenge/home.tsx")).ShareToday, nothing);
const WhoHasPlayed = onDemand(async () => (await import("#online")).online?.WhoHasPlayed ?? nothing, nothing);

export function HomePage(): VNode {
  // No game is waiting here, so the type need not.
  useEffect(loadFonts, []);
  useEffect(loadTheRest, []);
  const histories: Histories = GAMES.map((game) => [game, liveHistory(game)]);
  const dayIsDone = histories.every(([, history]) => history.on(today.value).some(({ save }) => save.result));
  const code = recentRoom();
  return (
    <>
      <main class={dayIsDone ? "home done" : "home"}>
        <header>
          <h1 translate={false}>{shellText.siteName}</h1>
          <p class="eyebrow">{text.dateLine(printDay(today.value), puzzleNumber(today.value))}</p>
          {OFFERS_LANGUAGES && <LanguageButton />}
        </header>
        <div class="games">
          {histories.map(([game, history]) => (
            <GameCard key={game} game={game} history={history} />
          ))}
        </div>
        {host.apiRoot && store.get(GROUPS_KEY) && (
          <a class="friends-today" href={linkTo("friends")}>
            <Icon path={PLACE_ICONS.friends} />
            <span class="unseen">{text.names.friends}</span>
            <WhoHasPlayed />
          </a>
        )}
        {dayIsDone && <ShareToday />}
        <Week histories={histories} />
        <div class="home-foot">
          <Countdown />
          {/* A small phone has room for this or for a group's line. */}
          {host.apiRoot && !store.get(GROUPS_KEY) && (
            <a class="button quiet" href={linkTo("room", { code })}>
              <Icon path={PLACE_ICONS.room} />
              <span>{code ? text.backToRoom : text.names.room}</span>
            </a>
          )}
        </div>
      </main>
      <PlaceBar />
    </>
  );
}

/** It shows the puzzles' language, as that decides which games and streaks are on the page. */
function LanguageButton(): VNode {
  return (
    <button
      type="button"
      class="language-button"
      aria-label={`${text.names.language}: ${text.puzzlesIn(languageName(language.code))} (${language.code})`}
      onClick={() => openPanel("language")}
    >
      <Icon path={PLACE_ICONS.language} />
      <span translate={false}>{language.code}</span>
    </button>
  );
}

/** Apart, so that the passing minutes do not make the cards read their history again. */
function Countdown(): VNode {
  return <p class="muted">{text.newPuzzlesIn(...timeUntilTomorrow())}</p>;
}

function GameCard({ game, history }: { game: Game; history: History }): VNode {
  // A game played with a list that the host has since changed counts in the streak, but cannot be opened.
  const openableOn = (day: string): PlayedDaily[] =>
    history.on(day).filter(({ id }) => editionWith(id.lexicon));
  const played = openableOn(today.value).sort((a, b) => a.id.board.length - b.id.board.length);
  const streak = currentStreak(history, today.value);
  const yesterday = addDays(today.value, -1);
  const leftOver = openableOn(yesterday).find(({ save }) => !save.result);
  // The card opens Griddle at one size, so its button speaks of that size.
  const opened = played.find(
    ({ id }) => chosenSize(kindOf(id)) === chosenSize(kindAt(game, sizeOn(game, today.value))),
  );
  const noStreak = (): string =>
    history.days().some((day) => day < today.value) ? text.nextStreak : text.firstStreak;
  // A link that differs only after its `#` changes the route without loading the page again.
  route.value;
  const challenged = location.hash.includes("=") || store.get(CHALLENGES_KEY);
  return (
    <section class="game-card" data-game={game} aria-labelledby={`${game}-name`}>
      <Emblem game={game} />
      <div class="name">
        <h2 id={`${game}-name`}>
          <a href={linkTo(game)} translate={false}>
            {recordOf({ game }).title}
          </a>
        </h2>
        <p>{text.pitches[game]}</p>
      </div>
      <div class="standing">
        {played.length === 0 && <p>{text.newToday}</p>}
        {played.map((daily) => (
          <Status key={daily.id.board} {...daily} />
        ))}
        <p class="muted">{streak > 0 ? text.streak(streak) : noStreak()}</p>
        {leftOver && (
          <a href={linkTo(game, dailyParams({ ...kindOf(leftOver.id), day: yesterday }))}>
            {text.finishYesterday}
          </a>
        )}
      </div>
      <span class="button primary" aria-hidden="true">
        {opened?.save.result ? text.seeResult : opened ? text.resume : text.play}
      </span>
      {challenged && <CardChallenges game={game} />}
    </section>
  );
}

function Status({ id, save: { result } }: PlayedDaily): VNode {
  const size = chosenSize(kindOf(id));
  return (
    <p>
      {size && <a href={linkTo(id.game, { size })}>{`${size}×${size}`}</a>}
      {result && <Stars result={result} />}
      <span>{result ? resultInBrief(result) : text.inProgress}</span>
    </p>
  );
}

/** The last seven days, each with a mark for each game that was played on it. */
function Week({ histories }: { histories: Histories }): VNode {
  const days = [6, 5, 4, 3, 2, 1, 0]
    .map((ago) => addDays(today.value, -ago))
    .filter((day) => day >= FIRST_DAY);
  return (
    <div class="week-and-key">
      <ol class="week" aria-label={text.lastWeek}>
        {days.map((day) => {
          const games = histories.flatMap(([game, history]) => (history.keepsStreak(day) ? [game] : []));
          const titles = games.map((game) => recordOf({ game }).title);
          return (
            <li key={day} aria-current={day === today.value ? "date" : undefined}>
              <span class="unseen">{text.dayPlayed(printDay(day), titles)}</span>
              <small aria-hidden="true">{printDay(day, { weekday: "narrow" })}</small>
              {GAMES.map((game) => (
                <i key={game} data-game={game} class={games.includes(game) ? "played" : ""} />
              ))}
            </li>
          );
        })}
      </ol>
      <ul class="week-key" aria-hidden="true">
        {GAMES.map((game) => (
          <li key={game} data-game={game}>
            <i class="played" />
            <span translate={false}>{recordOf({ game }).title}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
