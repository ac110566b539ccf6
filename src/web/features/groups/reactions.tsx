/** A member's result takes a few fixed reactions. There is no chat. */
import type { VNode } from "preact";
import type { DailyId } from "../../../play/puzzle.ts";
import {
  type GroupDay,
  type Member,
  type MemberResult,
  REACTIONS,
  type Reaction,
} from "../../../protocol/groups.ts";
import { useFullApp } from "../../platform/app.ts";
import { TaskProblem, useTask } from "../../ui/forms.tsx";
import { useGroups } from "./groups.ts";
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
  const { text, dictionary, server } = useFullApp();
  const groups = useGroups();
  const task = useTask();
  const given = result.reactions ?? [];
  const mine = given.find(({ from }) => group.members.some((one) => one.you && one.id === from))?.reaction;
  const react = (reaction: Reaction): void =>
    task.run(async () => {
      const body = {
        ...id,
        language: dictionary.language.code,
        member: member.id,
        reaction: reaction === mine ? null : reaction,
      };
      await server.ask("POST", `groups/${group.id}/reactions`, { body }).finally(groups.refreshTables);
    });
  return (
    <div class="reactions">
      {!member.you && (
        <fieldset aria-label={text.groups.react}>
          {REACTIONS.map((reaction) => (
            <button
              key={reaction}
              type="button"
              aria-pressed={reaction === mine}
              onClick={() => react(reaction)}
            >
              <span aria-hidden="true">{EMOJI[reaction]}</span>{" "}
              <small>{text.groups.reactions[reaction]}</small>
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
              <span>{text.groups.from(`${EMOJI[reaction]} ${text.groups.reactions[reaction]}`)}</span>{" "}
              <Names members={senders} />
            </p>
          )
        );
      })}
      <TaskProblem task={task} />
    </div>
  );
}
