/** Sentences about friends, whose names may run in either direction and are never translated. */
import type { VNode } from "preact";
import type { Result } from "../../play/game.ts";
import { challengeText as text } from "../messages/challenge.ts";
import { type Entrant, judge, placeOf } from "./contest.ts";

/** No message has this character, so it shows where a message puts the name. */
const SLOT = "\0";

interface NamedProps {
  readonly name: string;
  say?(name: string): string;
}

export function Named({ name, say = String }: NamedProps): VNode {
  if (!name) return <span>{say(text.someone).replace(/^./u, (first) => first.toUpperCase())}</span>;
  const [before, after] = say(SLOT).split(SLOT);
  return (
    <span>
      <span>{before}</span>
      <bdi translate={false}>{name}</bdi>
      <span>{after}</span>
    </span>
  );
}

/** Who won, in a line. */
export function VerdictLine({ result, rivals }: { result: Result; rivals: readonly Entrant[] }): VNode {
  const [rival] = rivals;
  if (!rival || rivals.length > 1) {
    const shared = rivals.some((other) => judge(result, other.result).outcome === "tied");
    return <span>{text.placeAmong(placeOf(result, rivals), rivals.length + 1, shared)}</span>;
  }
  return <Named name={rival.name} say={text.verdicts[judge(result, rival.result).outcome]} />;
}

export const FLAG = "M6 21V4M6 4.5h12.5l-3 4.25 3 4.25H6";
