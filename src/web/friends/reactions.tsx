/** The few fixed reactions to a member's result. There is no chat. */
import type { VNode } from "preact";
import type { DailyId } from "../../play/puzzle.ts";
import {
  type GroupDay,
  type Member,
  type MemberResult,
  REACTIONS,
  type Reaction,
} from "../../protocol/groups.ts";
import { language } from "../host/config.ts";
import { friendsText as text } from "../messages/friends.ts";
import { TaskProblem, useTask } from "../player/forms.tsx";
import { ask } from "../player/server.ts";
import { refreshTables } from "./groups.ts";
import { Names } from "./names.tsx";

const EMOJI: Readonly<Record<Reaction, string>> = {
  applause: "👏",
  wow: "😮",
  fire: "🔥",
  laugh: "😂",
  hug: "🤗",
};

export function reactionsInBrief({ reactions = [] }: MemberResult): string {
  return REACTIONS.flatMap((reaction) => {
    const count = reactions.filter((one) => one.reaction === reaction).length;
    return count > 0 ? [`${EMOJI[reaction]}${count > 1 ? count : ""}`] : [];
  }).join(" ");
}

interface Props {
  readonly group: GroupDay;
  readonly id: DailyId;
  readonly member: Member;
  readonly result: MemberResult;
}

export function Reactions({ group, id, member, result }: Props): VNode {
  const task = useTask();
  const given = result.reactions ?? [];
  const mine = given.find(({ from }) => group.members.some((one) => one.you && one.id === from))?.reaction;
  const react = (reaction: Reaction): void =>
    task.run(async () => {
      const body = {
        ...id,
        language: language.code,
        member: member.id,
        reaction: reaction === mine ? null : reaction,
      };
      await ask("POST", `groups/${group.id}/reactions`, { body }).finally(refreshTables);
    });
  return (
    <div class="reactions">
      {!member.you && (
        <fieldset aria-label={text.react}>
          {REACTIONS.map((reaction) => (
            <button
              key={reaction}
              type="button"
              aria-pressed={reaction === mine}
              onClick={() => react(reaction)}
            >
              <span aria-hidden="true">{EMOJI[reaction]}</span> <small>{text.reactions[reaction]}</small>
            </button>
          ))}
        </fieldset>
      )}
      {REACTIONS.map((reaction) => {
        const senders = group.members.filter((one) =>
          given.some((each) => each.from === one.id && each.reaction === reaction),
        );
        return (
          senders.length > 0 && (
            <p key={reaction} class="muted">
              <span>{text.from(`${EMOJI[reaction]} ${text.reactions[reaction]}`)}</span>{" "}
              <Names members={senders} />
            </p>
          )
        );
      })}
      <TaskProblem task={task} />
    </div>
  );
}
