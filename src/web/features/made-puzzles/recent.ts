/** The browser remembers the made puzzles that it last opened, so that a player can return without the link. */
import { bareCode } from "../../../protocol/made.ts";
import { KEY_PREFIX } from "../../../saves/save.ts";
import type { SafeStore } from "../../session/safe-store.ts";

export interface RecentMade {
  readonly title: string;
  readonly code: string;
}

/** The key has a line for each puzzle: its code, a space and its title. */
const KEY = `${KEY_PREFIX}made-recent`;
const MOST_KEPT = 5;

export function recentMade(store: SafeStore): RecentMade[] {
  return Array.from((store.get(KEY) ?? "").matchAll(/^([\w-]+) (.*)$/gm), ([, code = "", title = ""]) => ({
    code,
    title,
  }));
}

export function noteOpened(store: SafeStore, opened: RecentMade): void {
  // A maker's trials of one puzzle have one title.
  const others = recentMade(store).filter(
    ({ code, title }) => bareCode(code) !== bareCode(opened.code) && (title === "" || title !== opened.title),
  );
  const lines = [opened, ...others].slice(0, MOST_KEPT).map(({ code, title }) => `${code} ${title}`);
  store.set(KEY, lines.join("\n"), true);
}
