import { signal } from "@preact/signals";
import { host } from "#host";
import type { Day } from "../../core/day.ts";
import { chosenSize, type DailyId } from "../../play/puzzle.ts";
import type { Page } from "../host/host.ts";

export interface Route {
  readonly page: Page;
  readonly params: URLSearchParams;
  /** The day of a game in progress. It keeps a reload after midnight on that game, and stays out of bookmarks. */
  readonly heldDay: Day | undefined;
}

export type Params = Readonly<Record<string, string | number | undefined>>;

function readRoute(): Route {
  const { page, query } = host.address();
  return { page, params: new URLSearchParams(query), heldDay: (history.state as { day?: Day } | null)?.day };
}

export const route = signal(readRoute());

addEventListener("popstate", () => {
  route.value = readRoute();
});

export function queryOf(params: Params): string {
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  const query = String(new URLSearchParams(pairs)).replaceAll("%2F", "/");
  return query && `?${query}`;
}

export function linkTo(page: Page, params: Params = {}): string {
  return host.link(page, queryOf(params));
}

/** Changes the address of this page without loading anything. */
export function rename(params: Params): void {
  history.replaceState(null, "", linkTo(route.peek().page, params));
}

/** Shows something else on this page, in place of what is there. */
export function show(params: Params): void {
  rename(params);
  route.value = readRoute();
}

export function holdDay(day: Day | undefined): void {
  history.replaceState(day ? { day } : null, "");
}

/** The query that opens one particular daily. */
export function dailyParams(id: DailyId): Params {
  return { day: id.day, size: chosenSize(id) };
}
