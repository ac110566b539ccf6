/** One daily in one group: who came where, what they found, and who has yet to play. */
import "./tables.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { isRelaxed, type Puzzle, recordOf } from "../../play/game.ts";
import { chosenSize, type Daily, type DailyId, dailyName, kindOf } from "../../play/puzzle.ts";
import type { GroupDay, Member, MemberResult } from "../../protocol/groups.ts";
import type { Save } from "../../saves/save.ts";
import { bestFirst, type Entrant, placeOf } from "../challenge/contest.ts";
import { useDailies } from "../challenge/dailies.ts";
import { Named } from "../challenge/named.tsx";
import { Stars } from "../charts/charts.tsx";
import { editionOn, language, withheld } from "../host/config.ts";
import { friendsText as text } from "../messages/friends.ts";
import { outbox } from "../shell/browser.ts";
import { Button, Star } from "../shell/controls.tsx";
import { changeSettings, settings } from "../storage/settings.ts";
import { liveHistory } from "../storage/store.ts";
import { MemberName, Names } from "./names.tsx";
import { Reactions, reactionsInBrief } from "./reactions.tsx";

const OWN_FINDS_NAMED = 3;

export interface Finisher extends Entrant {
  readonly member: Member;
  readonly result: MemberResult;
}

/** Best first. */
export function finishersOf({ members }: GroupDay, id: DailyId): Finisher[] {
  const isIt = (result: MemberResult): boolean =>
    result.game === id.game &&
    result.size === chosenSize(id) &&
    (result.language ?? DEFAULT_LANGUAGE) === language.code;
  return bestFirst(
    members.flatMap((member) => {
      const result = member.results.find(isIt);
      const found = result?.found?.filter((word) => !withheld.has(word));
      return result ? [{ member, name: member.nickname, result, found }] : [];
    }),
  );
}

/** This browser's own game of a daily. */
export function saveOf(id: DailyId): Save | undefined {
  return liveHistory(id.game)
    .on(id.day)
    .find(
      (played) =>
        played.id.lexicon === editionOn(id.day).lexicon &&
        dailyName({ ...kindOf(played.id), day: id.day }) === dailyName(id),
    )?.save;
}

interface TableProps {
  readonly group: GroupDay;
  readonly id: DailyId;
}

export function DailyTable({ group, id }: TableProps): VNode {
  const finishers = finishersOf(group, id);
  const mine = finishers.find(({ member }) => member.you);
  const save = saveOf(id);
  const [puzzle] = useDailies(mine || save?.result ? [id] : []);
  const waiting = group.members.filter((member) => !finishers.some((one) => one.member === member));
  const ownFinds = puzzle && mine ? onlyFoundBy(mine, finishers, puzzle).slice(0, OWN_FINDS_NAMED) : [];
  return (
    <div class="daily-table" data-game={id.game}>
      {finishers.length > 0 && (
        <ol>
          {finishers.map((finisher) => (
            <li key={finisher.member.id} class={finisher.member.you ? "mine" : ""}>
              {mine && puzzle ? (
                <Unfolding summary={<Line finisher={finisher} finishers={finishers} />}>
                  <Words finisher={finisher} finishers={finishers} puzzle={puzzle} />
                  <Reactions group={group} id={id} member={finisher.member} result={finisher.result} />
                </Unfolding>
              ) : (
                <div class="line-alone">
                  <Line finisher={finisher} finishers={finishers} />
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
      {ownFinds.length > 0 && (
        <p class="own-finds">{text.onlyYou(ownFinds.map((word) => word.toUpperCase()))}</p>
      )}
      {waiting.length > 0 && (
        <p class="muted">
          <span>{text.yetToPlay}</span> <Names members={waiting} />
        </p>
      )}
      {!mine && save?.result && <LeftOut save={save} puzzle={puzzle} />}
      {finishers.length > (mine ? 1 : 0) && (mine || !save?.result) && (
        <p class="muted">{mine ? text.pressAName : text.finishToSee}</p>
      )}
    </div>
  );
}

/** What it holds is drawn only once it is opened: it gives words away, and a large group has a great many. */
function Unfolding({ summary, children }: { summary: VNode; children: ComponentChildren }): VNode {
  const open = useSignal(false);
  return (
    <details
      onToggle={({ currentTarget }) => {
        open.value = currentTarget.open;
      }}
    >
      <summary>{summary}</summary>
      {open.value && children}
    </details>
  );
}

interface FinisherProps {
  readonly finisher: Finisher;
  readonly finishers: readonly Finisher[];
}

function Line({ finisher: { member, result }, finishers }: FinisherProps): VNode {
  return (
    <>
      <b class="place">{placeOf(result, finishers)}</b>
      <span class="who">
        <MemberName member={member} /> <span class="given">{reactionsInBrief(result)}</span>
      </span>
      <span class="how">
        <small>{text.briefs[result.game](result as never)}</small>
        <Stars result={result} />
      </span>
    </>
  );
}

/** Highest score first, and words that score nothing last. */
function inOrder(words: readonly string[], puzzle: Puzzle): string[] {
  const scored = puzzle.words.flatMap(({ word }) => (words.includes(word) ? [word] : []));
  return [...scored, ...words.filter((word) => !scored.includes(word))];
}

function onlyFoundBy(finisher: Finisher, finishers: readonly Finisher[], puzzle: Puzzle): string[] {
  if (finishers.length < 2) return [];
  const others = new Set(finishers.flatMap((other) => (other === finisher ? [] : (other.found ?? []))));
  const own = inOrder(finisher.found ?? [], puzzle).filter((word) => !others.has(word));
  const isGoal = (word: string): number => recordOf(puzzle).goalsReached(puzzle, [word]).length;
  return own.sort((a, b) => isGoal(b) - isGoal(a));
}

function Words({ finisher, finishers, puzzle }: FinisherProps & { puzzle: Puzzle }): VNode {
  const own = onlyFoundBy(finisher, finishers, puzzle);
  const shared = inOrder(finisher.found ?? [], puzzle).filter((word) => !own.includes(word));
  const list = (words: readonly string[]): VNode => (
    <ul class="finds" translate={false}>
      {words.map((word) => (
        <li key={word}>
          {recordOf(puzzle).goalsReached(puzzle, [word]).length > 0 && <Star won />}
          <span>{word}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="their-words">
      {own.length > 0 && (
        <>
          <p>
            {finisher.member.you ? (
              text.onlyYouFound
            ) : (
              <Named name={finisher.name} say={text.onlyTheyFound} />
            )}
          </p>
          {list(own)}
        </>
      )}
      {shared.length > 0 && own.length > 0 && <p>{text.alsoFound}</p>}
      {shared.length > 0 && list(shared)}
      {own.length + shared.length === 0 && <p>{text.noWords}</p>}
    </div>
  );
}

/** Says why a game that is finished here is not in the table, and offers to send it if it can be. */
function LeftOut({ save, puzzle }: { save: Save; puzzle: Puzzle | undefined }): VNode | null {
  const daily = puzzle as Daily | undefined;
  if (isRelaxed(save.result as MemberResult)) return <p class="muted">{text.relaxedLeftOut}</p>;
  if (!daily || save.moves.length === 0 || outbox.wasPosted(daily)) return null;
  if (outbox.isWaiting(daily)) return <p class="muted">{text.onItsWay}</p>;
  const { posting } = settings.value;
  const send = (): void => {
    changeSettings({ posting: true });
    void outbox.add(daily, save.moves);
  };
  return (
    <div class="left-out">
      <p class="muted">{posting ? text.notSent : text.postingOff}</p>
      <Button label={posting ? text.sendIt : text.turnOn} class="quiet" onPress={send} />
    </div>
  );
}
