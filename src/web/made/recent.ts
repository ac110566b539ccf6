/** The made puzzles that were last opened here, so that a player can return without the link. */
import { KEY_PREFIX } from "../../saves/save.ts";
import { store } from "../storage/store.ts";

export interface RecentMade {
  readonly title: string;
  readonly code: string;
}

/** A line for each: its code, a space and its title. */
const KEY = `${KEY_PREFIX}made-recent`;
const MOST_KEPT = 5;

export function recentMade(): RecentMade[] {
  return Array.from((store.get(KEY) ?? "").matchAll(/^(\w+) (.*)$/gm), ([, code = "", title = ""]) => ({
    code,
    title,
  }));
}

export function noteOpened(opened: RecentMade): void {
  // A maker's trials of one puzzle have one title.
  const others = recentMade().filter(
    ({ code, title }) => code !== opened.code && (title === "" || title !== opened.title),
  );
  const lines = [opened, ...others].slice(0, MOST_KEPT).map(({ code, title }) => `${code} ${title}`);
  store.set(KEY, lines.join("\n"), true);
}
