/** The home page shows the day at a glance: both games, how far each has got, and the week behind. */
import "./home.css";
import type { VNode } from "preact";
import { addDays, puzzleNumber } from "../../../core/day.ts";
import { editionOn } from "../../../languages/editions.ts";
import { GAMES, type Game, recordOf } from "../../../play/game.ts";
import { chosenSize, kindAt, kindOf } from "../../../play/puzzle.ts";
import { currentStreak, type History, type PlayedDaily } from "../../../saves/history.ts";
import { homeText } from "../../messages/home.ts";
import { timeUntilTomorrow } from "../../messages/later-formats.ts";
import { NAMES } from "../../messages/names.ts";
import { useApp } from "../../platform/app.ts";
import { liveHistory } from "../../platform/histories.ts";
import { dailyParams } from "../../platform/router.ts";
import { CHALLENGES_KEY, GROUPS_KEY } from "../../platform/store.ts";
import { resultInBrief, Stars } from "../../ui/charts.tsx";
import { Icon } from "../../ui/controls.tsx";
import { Logo } from "../../ui/logo.tsx";
import { onDemand, UNSEEN } from "../../ui/on-demand.tsx";
import { isOffered, PLACE_ICONS, PlaceBar } from "../../ui/places.tsx";
import { sizeOn } from "../puzzles/request.ts";
import { recentRoom } from "../rooms/remembered.ts";
import { Emblem } from "./emblem.tsx";
import { TodaysNotes } from "./todays-notes.tsx";
import { Week } from "./week.tsx";

const CardChallenges = onDemand(async () => (await import("../challenges/home.tsx")).CardChallenges, UNSEEN);
const ShareToday = onDemand(async () => (await import("../challenges/home.tsx")).ShareToday, UNSEEN);
const WhoHasPlayed = onDemand(async () => (await import("../groups/glimpses.tsx")).WhoHasPlayed, UNSEEN);

export function HomePage(): VNode {
  const app = useApp();
  const { site, text, store, router, today } = app;
  const histories = GAMES.map((game) => [game, liveHistory(app, game)] as const);
  const dayIsDone = histories.every(([, history]) => history.on(today.value).some(({ save }) => save.result));
  const code = recentRoom(store);
  return (
    <>
      <main class={dayIsDone ? "home done" : "home"}>
        <header>
          <h1 translate={false}>
            <Logo />
            <span>{text.shell.siteName}</span>
          </h1>
          <p class="eyebrow">
            {homeText(text).dateLine(text.printDay(today.value), puzzleNumber(today.value))}
          </p>
          {isOffered(site, "language") && <LanguageButton />}
        </header>
        <div class="games">
          {histories.map(([game, history]) => (
            <GameCard key={game} game={game} history={history} />
          ))}
        </div>
        {site.apiRoot && store.get(GROUPS_KEY) && (
          <a class="friends-today" href={router.linkTo("friends")}>
            <Icon path={PLACE_ICONS.friends} />
            <span class="unseen">{text.places.names.friends}</span>
            <WhoHasPlayed />
          </a>
        )}
        {dayIsDone && <ShareToday />}
        <Week />
        <div class="home-foot">
          <Countdown />
          {site.apiRoot && code && (
            <a class="button quiet" href={router.linkTo("room", { code })}>
              <Icon path={PLACE_ICONS.room} />
              <span>{homeText(text).backToRoom}</span>
            </a>
          )}
        </div>
      </main>
      <PlaceBar />
    </>
  );
}

/** The button shows the puzzles' language, as that decides which games and streaks are on the page. */
function LanguageButton(): VNode {
  const { text, dictionary, activity } = useApp();
  return (
    <button
      type="button"
      class="language-button"
      aria-label={`${text.places.names.language}: ${text.places.puzzlesIn(text.languageName(dictionary.language.code))} (${dictionary.language.code})`}
      onClick={() => activity.openPanel("language")}
    >
      <Icon path={PLACE_ICONS.language} />
      <span translate={false}>{dictionary.language.code}</span>
    </button>
  );
}

/** The countdown is a view of its own, so that the passing minutes do not make the cards read their history again. */
function Countdown(): VNode {
  const { text, now } = useApp();
  return <p class="muted">{text.places.newPuzzlesIn(...timeUntilTomorrow(now.value))}</p>;
}

function GameCard({ game, history }: { game: Game; history: History }): VNode {
  const app = useApp();
  const { text, store, settings, dictionary, router, today } = app;
  // A game played with a list that the host has since changed counts in the streak, but cannot be opened.
  const openableOn = (day: string): PlayedDaily[] =>
    history.on(day).filter(({ id }) => dictionary.editionWith(id.lexicon));
  const played = openableOn(today.value).sort((a, b) => a.id.board.length - b.id.board.length);
  const streak = currentStreak(history, today.value);
  const yesterday = addDays(today.value, -1);
  const leftOver = openableOn(yesterday).find(({ save }) => !save.result);
  // The card opens Griddle at one size, so its button speaks of that size.
  const opened = played.find(
    ({ id }) => chosenSize(kindOf(id)) === chosenSize(kindAt(game, sizeOn(app, game, today.value))),
  );
  const isReturning = (): boolean => history.days().some((day) => day < today.value);
  // Edition 1 has no level, theme or par, but on a host's day.
  const hasNotes =
    editionOn(dictionary.editions, today.value).number > 1 ||
    Boolean(recordOf({ game }).week.levels && dictionary.config.occasions?.includes(today.value));
  // A link that differs only after its `#` changes the route without loading the page again.
  router.route.value;
  const challenged = location.hash.includes("=") || store.get(CHALLENGES_KEY);
  return (
    <section class="game-card" data-game={game} aria-labelledby={`${game}-name`}>
      <Emblem game={game} />
      <div class="name">
        <h2 id={`${game}-name`}>
          <a href={router.linkTo(game)} translate={false}>
            {NAMES[game]}
          </a>
        </h2>
        <p class={settings.value.learned.includes(game) ? "known" : ""}>{homeText(text).pitches[game]}</p>
      </div>
      <div class="standing">
        {hasNotes ? <TodaysNotes game={game} /> : played.length === 0 && <p>{text.places.newToday}</p>}
        {played.map((daily) => (
          <Status
            key={daily.id.board}
            {...daily}
            isNamed={hasNotes && played.length === 1 && daily === opened}
          />
        ))}
        {(streak > 0 || isReturning()) && (
          <p class="muted">{streak > 0 ? text.places.streak(streak) : homeText(text).nextStreak}</p>
        )}
        {leftOver && (
          <a href={router.linkTo(game, dailyParams({ ...kindOf(leftOver.id), day: yesterday }))}>
            {homeText(text).finishYesterday}
          </a>
        )}
      </div>
      <span class="button primary" aria-hidden="true">
        {opened?.save.result ? text.places.seeResult : opened ? text.places.resume : text.places.play}
      </span>
      {challenged && <CardChallenges game={game} />}
    </section>
  );
}

/** A game `isNamed` if the line above it has already given its size. */
function Status({ id, save: { result }, isNamed }: PlayedDaily & { isNamed: boolean }): VNode {
  const { text, router } = useApp();
  const size = chosenSize(kindOf(id));
  return (
    <p>
      {size && !isNamed && <a href={router.linkTo(id.game, { size })}>{`${size}×${size}`}</a>}
      {result && <Stars result={result} />}
      <span>{result ? resultInBrief(text, result) : text.places.inProgress}</span>
    </p>
  );
}
