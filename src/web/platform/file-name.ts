import { localDay } from "../../core/day.ts";
import { NAMES } from "../messages/names.ts";

/** A file that a player saves is named for the site and the day, and then has `ending`: `wordgrid-2027-06-12.json`. */
export function fileName(ending: string): string {
  const words = NAMES.site.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words, localDay(new Date())].join("-") + ending;
}
