import { type DailyId, sizeOf } from "../../play/puzzle.ts";
import type { Params } from "../shell/route.ts";

/** The query that opens one particular daily. */
export function dailyParams(id: DailyId): Params {
  return { day: id.day, size: id.game === "griddle" ? sizeOf(id) : undefined };
}
