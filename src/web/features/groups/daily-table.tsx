/** A daily's table shows who in one group came where, and who has yet to play. */
import "./tables.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Puzzle, recordOf } from "../../../play/game.ts";
import type { Daily, DailyId } from "../../../play/puzzle.ts";
import type { GroupDay } from "../../../protocol/groups.ts";
import type { Save } from "../../../saves/save.ts";
import { useFullApp } from "../../platform/app.ts";
import { Stars } from "../../ui/charts.tsx";
import { Button } from "../../ui/controls.tsx";
import { useDailies } from "../puzzles/dailies.ts";
import { useOutbox } from "../standings/posting.ts";
import { type Finisher, finishersOf, isOfKind, isUsual, saveOf, sortFinds } from "./finishers.ts";
import { MemberName, Names } from "./names.tsx";
import { Reactions, reactionsInBrief } from "./reactions.tsx";
import { TheirWords } from "./their-words.tsx";

const OWN_FINDS_NAMED = 3;

export function DailyTable({ group, id }: { group: GroupDay; id: DailyId }): VNode {
  const app = useFullApp();
  const { text, dictionary } = app;
  const finishers = finishersOf(dictionary, group, id);
  const mine = finishers.find(({ member }) => member.you);
  const save = saveOf(app, id);
  const { merit } = recordOf(id);
  const [puzzle] = useDailies(mine || save?.result ? [id] : []);
  // Someone who has played it in another language is not waited for.
  const waiting = group.members.filter(
    (member) => !member.results.some((result) => isOfKind(result, id)) && !(member.you && save),
  );
  const ownFinds =
    puzzle && mine ? sortFinds(mine, finishers, puzzle).own.map((word) => dictionary.named(word)) : [];
  return (
    <div class="daily-table" data-game={id.game}>
      {finishers.length > 0 && (
        <ol>
          {finishers.map((finisher) => (
            <li key={finisher.member.id} class={finisher === mine ? "mine" : ""}>
              {mine && puzzle ? (
                <Unfolding summary={<Line {...finisher} />}>
                  <TheirWords finisher={finisher} finishers={finishers} puzzle={puzzle} save={save} />
                  <Reactions group={group} id={id} member={finisher.member} result={finisher.result} />
                </Unfolding>
              ) : (
                <div class="line-alone">
                  <Line {...finisher} />
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
      {ownFinds.length > 0 && (
        <p class="own-finds">
          {text.groups.onlyYou(ownFinds.slice(0, OWN_FINDS_NAMED), ownFinds.length - OWN_FINDS_NAMED)}
        </p>
      )}
      {waiting.length > 0 && isUsual(dictionary, id) && (
        <p class="muted">
          <span>{text.groups.yetToPlay}</span> <Names members={waiting} />
        </p>
      )}
      {mine && save && (!save.result || merit(save.result) !== merit(mine.result)) && (
        <p class="muted">{text.groups.firstCounts}</p>
      )}
      {!mine && save && <LeftOut save={save} puzzle={puzzle} />}
      {finishers.length > (mine ? 1 : 0) && (mine || !save) && (
        <p class="muted">{mine ? text.groups.pressAName : text.groups.finishToSee}</p>
      )}
    </div>
  );
}

/** The children are drawn only once they are opened, since they give words away and a large group has a great many. */
function Unfolding({ summary, children }: { summary: VNode; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

function Line({ member, result, place }: Finisher): VNode {
  const { text } = useFullApp();
  return (
    <>
      <b class="place">{place}</b>
      <span class="who">
        <MemberName member={member} /> <span class="given">{reactionsInBrief(result)}</span>
      </span>
      <span class="how">
        <Stars result={result} />
        <small>{text.groups.briefs[result.game](result as never)}</small>
      </span>
    </>
  );
}

/** Says why a game that was played here is not in the table, and offers to send it if it can be. */
function LeftOut({ save, puzzle }: { save: Save; puzzle: Puzzle | undefined }): VNode | null {
  const { text, settings } = useFullApp();
  const outbox = useOutbox();
  const daily = puzzle as Daily | undefined;
  if (save.relaxed) return <p class="muted">{text.groups.relaxedLeftOut}</p>;
  if (!save.result) return <p class="muted">{text.groups.unfinished}</p>;
  if (!daily || save.moves.length === 0 || outbox.wasPosted(daily)) return null;
  if (outbox.isWaiting(daily)) return <p class="muted">{text.groups.onItsWay}</p>;
  const { posting } = settings.value;
  const send = (): void => {
    settings.change({ posting: true });
    void outbox.add(daily, save.moves);
  };
  return (
    <div class="left-out">
      <p class="muted">{posting ? text.groups.notSent : text.groups.postingOff}</p>
      <Button label={posting ? text.groups.sendIt : text.groups.turnOn} class="quiet" onPress={send} />
    </div>
  );
}
