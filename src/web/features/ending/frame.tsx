/** Both games share this ending: one screen has the result, and the rest is a press away. */
import "../../ui/places.css";
import "./ending.css";
import "./win.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isWin, type Result } from "../../../play/game.ts";
import { isDaily } from "../../../play/puzzle.ts";
import { useFullApp } from "../../platform/app.ts";
import { hasMoreToFind } from "../../session/saved-game.ts";
import type { Session } from "../../session/session.ts";
import { type Figure, Figures, Stars } from "../../ui/charts.tsx";
import { ICONS, Icon } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { ONWARD, PLACE_ICONS } from "../../ui/places.tsx";
import { Comparison } from "../challenges/comparison.tsx";
import { rivalsAt } from "../challenges/rivals.ts";
import { gameShareText, withReply } from "../challenges/share-text.ts";
import { FLAG, VerdictLine } from "../challenges/verdict.tsx";
import { GroupTables, GroupVerdict } from "../groups/glimpses.tsx";
import { LOST_GROUP_KEY, useGroups } from "../groups/groups.ts";
import { useEveryGroup } from "../groups/use-fresh.ts";
import { StandingsView } from "../standings/standings.tsx";
import { useSync } from "../sync/sync.ts";
import { SafetyOffer } from "./safety-offer.tsx";
import { NextSteps, StreakLine } from "./what-next.tsx";

interface AnswerParts {
  readonly board: ComponentChildren;
  /** The card gives the chosen word's meaning. */
  readonly card: ComponentChildren;
  readonly answers: ComponentChildren;
}

/** A made puzzle shows these parts in place of the summary, the buttons for sharing and the streak. */
export interface OwnParts {
  readonly message: ComponentChildren;
  readonly actions: ComponentChildren;
  readonly status: ComponentChildren;
}

interface FrameProps extends AnswerParts {
  readonly session: Session;
  readonly headline: string;
  readonly summary: string;
  /** A host's message follows the summary. */
  readonly message?: ComponentChildren;
  /** This many stars could be won. */
  readonly goals: number;
  /** A win on a theme throws these words up among the confetti. */
  readonly themeWords?: readonly string[];
  readonly goalList: ComponentChildren;
  readonly figures: readonly Figure[];
  readonly shareLines: readonly string[];
  readonly review: ComponentChildren;
  /** Names a goal of the standings, without spoiling it. */
  goalName(goal: string): string;
  readonly own?: OwnParts;
  readonly keepLabel: string;
  onKeep(): void;
  /** This is told whenever the answers come into view. */
  onAnswers(): void;
}

const TAB_ICONS = {
  result: ICONS.star,
  review: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  answers: "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7M12 9a3 3 0 100 6 3 3 0 000-6",
  friends: PLACE_ICONS.friends,
  standings: "M3 20h18M9 20V5h6v15M3 20v-9h6M21 20v-6h-6",
};
type Tab = keyof typeof TAB_ICONS;

export function EndingFrame(props: FrameProps): VNode {
  const app = useFullApp();
  const { site, text, store, router, activity } = app;
  const groups = useGroups();
  const sync = useSync();
  const { session, own, themeWords = [] } = props;
  const { puzzle } = session;
  const progress = session.progress.value;
  const result = progress.result as Result;
  const won = isWin(result);
  // A win is news only once, and its confetti would otherwise fly at each return from another tab.
  const [isNews, setIsNews] = useState(() => activity.seenInPlay.delete(session));
  const tab = useSignal<Tab>("result");
  const [copied, setCopied] = useState(false);
  const [asking, setAsking] = useState(false);
  const canLookOn = hasMoreToFind(progress);
  const isFinishedLater = !won && !own && !hasMoreToFind({ ...progress, revealed: false });
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // Lasting storage is asked for only now, since Firefox puts the question to the player.
  useEffect(() => void navigator.storage?.persist?.().catch(() => {}), []);

  const daily = site.apiRoot && isDaily(puzzle) ? puzzle : undefined;
  const rivals = own ? [] : rivalsAt(store, puzzle, result, progress.state.moves);
  const shared = gameShareText(app, session, props.shareLines);
  const tables = useEveryGroup(daily?.day);
  const inGroups = daily && groups.list.value.length > 0 ? { daily, tables } : undefined;
  const verdict =
    rivals.length > 0 ? (
      <VerdictLine result={result} rivals={rivals} />
    ) : (
      inGroups && <GroupVerdict {...inGroups} />
    );
  // With no address for links, a challenge arrives by being pasted into that tab.
  const hasFriends = rivals.length > 0 || inGroups || (!site.publicRoot && !own);
  const offered: Partial<Record<Tab, boolean>> = { friends: Boolean(hasFriends), standings: Boolean(daily) };
  const tabs = (Object.keys(TAB_ICONS) as Tab[]).filter((name) => offered[name] ?? true);
  // The Friends tab goes away under a player who is removed from their only group.
  const shown = tabs.includes(tab.value) ? tab.value : "result";
  useEffect(() => {
    const lost = store.get(LOST_GROUP_KEY);
    if (shown === tab.peek() || lost === undefined) return;
    store.remove(LOST_GROUP_KEY);
    // The two marks keep a name that runs right to left apart from the sentence around it.
    app.notices.show("lost-group", text.groups.noLongerIn(`\u2068${lost}\u2069`));
  }, [shown]);
  useLayoutEffect(() => void (shown === "answers" && props.onAnswers()), [shown]);
  useLayoutEffect(
    () => (shown === "result" ? undefined : router.openLayer(() => open("result"))),
    [shown === "result"],
  );
  const open = (name: Tab): void => {
    if (name === "answers") session.reveal();
    tab.value = name;
    setIsNews(false);
  };
  const answer = (confirmed: boolean): void => {
    setAsking(false);
    if (confirmed) open("answers");
  };
  const page = (name: Exclude<Tab, "result">, content: ComponentChildren): VNode => (
    <Page label={text.ending.tabs[name]} hidden={shown !== name}>
      {content}
    </Page>
  );

  return (
    <main class={`ending showing-${shown}${won ? " won" : ""}${themeWords.length > 0 ? " themed" : ""}`}>
      <section class="result" data-result={won ? "won" : "finished"} aria-label={text.ending.tabs.result}>
        {won && isNews && <Confetti words={themeWords} />}
        <Stars result={result} outOf={props.goals} />
        <h2 ref={heading} tabIndex={-1}>
          {props.headline}
        </h2>
        {own?.message || (
          <p>{`${props.summary} ${isFinishedLater ? text.ending.restFoundLater : ""}`.trim()}</p>
        )}
        {props.message}
        <Figures figures={props.figures} />
      </section>
      <div class="stage">{props.board}</div>
      <div class="goal-list">
        {props.goalList}
        {verdict && (
          <button type="button" class="button to-friends" onClick={() => open("friends")}>
            <Icon path={rivals.length > 0 ? FLAG : PLACE_ICONS.friends} />
            {verdict}
            <Icon path={ONWARD} />
          </button>
        )}
      </div>
      <div class="next">
        <div class="actions">
          {own?.actions ?? (
            <NextSteps
              puzzle={puzzle}
              shared={withReply(text, shared, result, rivals[0])}
              onCopied={() => setCopied(true)}
            />
          )}
        </div>
        <div class="last-line">
          <p role="status" class="muted">
            {copied ? (
              <span key="copied">{text.ending.copied}</span>
            ) : (
              (own?.status ?? <StreakLine game={puzzle.game} />)
            )}
          </p>
          {canLookOn && (
            <button type="button" class="button quiet" onClick={props.onKeep}>
              {props.keepLabel}
            </button>
          )}
        </div>
        <SafetyOffer />
      </div>
      {shown === "answers" && props.card}
      {page("review", props.review)}
      {progress.revealed && page("answers", props.answers)}
      {hasFriends &&
        page(
          "friends",
          <>
            <Comparison session={session} rivals={rivals} shared={shared} />
            {inGroups && <GroupTables {...inGroups} />}
          </>,
        )}
      {daily &&
        page(
          "standings",
          <StandingsView
            daily={daily}
            result={result}
            moves={progress.state.moves}
            goalName={props.goalName}
            isLinked={Boolean(sync.syncer.state)}
            offersGroup={!inGroups}
          />,
        )}
      <nav class="tab-bar" aria-label={text.ending.views}>
        {tabs.map((name) => (
          <button
            type="button"
            key={name}
            aria-current={shown === name ? "page" : undefined}
            onClick={() => (name === "answers" && canLookOn ? setAsking(true) : open(name))}
          >
            <Icon path={TAB_ICONS[name]} />
            <span>
              {name === "answers" && !progress.revealed ? text.ending.showAnswers : text.ending.tabs[name]}
            </span>
          </button>
        ))}
      </nav>
      {asking && <Confirm {...text.ending.revealing} yes={text.ending.showAnswers} onAnswer={answer} />}
    </main>
  );
}

const CONFETTI_PIECES = 36;
/** Each piece leaves at the golden angle from the last, so that they spread evenly. */
const TURN_DEGREES = 137.5;

function Confetti({ words }: { words: readonly string[] }): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i style={{ "--angle": `${piece * TURN_DEGREES}deg`, "--reach": 5 + (piece % 9) }} />
      ))}
      {words.map((word, place) => (
        <b key={word} translate={false} style={{ "--place": place }}>
          {word}
        </b>
      ))}
    </div>
  );
}

/** A board that was never played shows its answers alone. */
export function SolvedFrame({ board, card, answers }: AnswerParts): VNode {
  const { text } = useFullApp();
  return (
    <main class="ending showing-answers">
      <div class="stage">{board}</div>
      {card}
      <Page label={text.ending.tabs.answers} hidden={false}>
        {answers}
      </Page>
    </main>
  );
}

function Page({
  label,
  hidden,
  children,
}: {
  label: string;
  hidden: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="page" aria-label={label} hidden={hidden} tabIndex={0}>
      {children}
    </section>
  );
}
