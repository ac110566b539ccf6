import type { VNode } from "preact";
import type { Result } from "../../../play/game.ts";
import { useFullApp } from "../../platform/app.ts";
import { Named } from "../../ui/names.tsx";
import { type Entrant, judge, placeOf } from "./contest.ts";

/** This line says who won. */
export function VerdictLine({ result, rivals }: { result: Result; rivals: readonly Entrant[] }): VNode {
  const { text } = useFullApp();
  const [rival] = rivals;
  if (!rival || rivals.length > 1) {
    const shared = rivals.some((other) => judge(result, other.result).outcome === "tied");
    return <span>{text.challenges.placeAmong(placeOf(result, rivals), rivals.length + 1, shared)}</span>;
  }
  return <Named name={rival.name} say={text.challenges.verdicts[judge(result, rival.result).outcome]} />;
}

export const FLAG = "M6 21V4M6 4.5h12.5l-3 4.25 3 4.25H6";
