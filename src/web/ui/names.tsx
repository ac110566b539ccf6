/** Players' own names may run in either direction and are never translated, and forms check them alike. */
import type { VNode } from "preact";
import { LONGEST_GROUP_NAME, LONGEST_NICKNAME, nameFault, tidyName } from "../../protocol/names.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { capital } from "../messages/formats.ts";
import { useFullApp } from "../platform/app.ts";
import type { Task } from "./forms.tsx";

/** No message has this character, so it shows where a message puts the name. */
const SLOT = "\0";

interface NamedProps {
  readonly name: string;
  say?(name: string): string;
}

/** Writes a sentence with a name in it, or with "your friend" if the name is empty. */
export function Named({ name, say = String }: NamedProps): VNode {
  const { text } = useFullApp();
  if (!name) return <span>{capital(say(text.challenges.someone))}</span>;
  const [before, after] = say(SLOT).split(SLOT);
  return (
    <span>
      <span>{before}</span>
      <bdi translate={false}>{name}</bdi>
      <span>{after}</span>
    </span>
  );
}

/** Gives a typed name tidied, or nothing after failing the task with what is wrong with it. */
export function checkedName(
  text: Catalogue,
  task: Task,
  kind: "nickname" | "name",
  typed: string,
): string | undefined {
  const [name, longest] = [tidyName(typed), kind === "name" ? LONGEST_GROUP_NAME : LONGEST_NICKNAME];
  const fault = nameFault(name, longest);
  if (fault) task.fail(name ? text.challenges.nameFaults[fault](longest) : text.groups.missing[kind]);
  return fault ? undefined : name;
}
