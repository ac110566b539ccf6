/** The page's address and its entry in the browser's history, where Back first closes whatever is open. */
import { signal } from "@preact/signals";
import { host } from "#host";
import type { Day } from "../../core/day.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { chosenSize, type DailyId } from "../../play/puzzle.ts";
import { language } from "../host/config.ts";
import type { Page } from "../host/host.ts";
import { usualLanguage } from "./languages.ts";

/** What a page shows. */
export interface View {
  /** Empty, or beginning with `?`. */
  readonly query: string;
  /** The day of a game in progress. It keeps a reload after midnight on that game, and stays out of bookmarks. */
  readonly day?: Day | undefined;
}

export interface Route extends View {
  readonly page: Page;
}

export type Params = Readonly<Record<string, string | number | undefined>>;

/** What a history entry holds. It outlasts a reload. */
interface Entry {
  readonly day?: Day | undefined;
  /** What each size showed when the player left it for another. */
  readonly bySize?: Readonly<Record<number, View>>;
  /** Shared by an entry and by those that its layers put on top of it. */
  readonly key?: number;
  /** How many layers the entry stands for. */
  readonly depth?: number;
}

const currentEntry = (): Entry => (history.state as Entry | null) ?? {};

let entry = currentEntry();
let address = location.href;
/** How to close each thing that is open over the page, lowest first. */
const layers: (() => void)[] = [];
let goingBack = false;

export const route = signal(currentView());

export function currentView(): Route {
  return { ...host.address(), day: entry.day };
}

/** It names the puzzles' language wherever leaving that out would mean another. */
export function queryOf(params: Params): string {
  const implied = (params.day ?? params.board ?? params.made) ? DEFAULT_LANGUAGE : usualLanguage;
  const lang = language.code === implied ? undefined : language.code;
  const pairs = Object.entries({ lang, ...params }).filter(([, value]) => value !== undefined) as string[][];
  const query = String(new URLSearchParams(pairs)).replaceAll("%2F", "/");
  return query && `?${query}`;
}

export function linkTo(page: Page, params: Params = {}): string {
  return host.link(page, queryOf(params));
}

/** The query that opens one particular daily. */
export function dailyParams(id: DailyId): Params {
  return { day: id.day, size: chosenSize(id) };
}

/** Changes this history entry, and its address if a query is given, without loading anything. */
export function changeEntry(changes: Entry, query?: string): void {
  entry = { ...entry, ...changes };
  if (query !== undefined) address = host.link(route.peek().page, query);
  history.replaceState(entry, "", address);
}

/** Shows something else on this page, in place of what is there. */
export function show({ query, day }: View): void {
  changeEntry({ day }, query);
  route.value = currentView();
}

export function viewsBySize(): Readonly<Record<number, View>> {
  return entry.bySize ?? {};
}

/** Has Back call `close` rather than leave the page, until the returned function is called. */
export function openLayer(close: () => void): () => void {
  layers.push(close);
  queueMicrotask(matchLayers);
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    queueMicrotask(matchLayers);
  };
}

/** Goes to another page. It takes the place of an open layer's entry, which would otherwise stand in Forward's way. */
export function leaveFor(href: string): void {
  if (layers.length > 0) location.replace(href);
  else location.assign(href);
}

/** Keeps one history entry for each open layer. */
function matchLayers(): void {
  const { depth = 0, key = Math.random() } = entry;
  if (goingBack || depth === layers.length) return;
  goingBack = depth > layers.length;
  if (goingBack) history.go(layers.length - depth);
  else {
    changeEntry({ key });
    entry = { ...entry, depth: depth + 1 };
    history.pushState(entry, "");
    matchLayers();
  }
}

export function watchHistory(): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>("a:not([target], [download])");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (!link || !plain || layers.length === 0) return;
    event.preventDefault();
    leaveFor(link.href);
  });
  addEventListener("popstate", () => {
    const arrived = currentEntry();
    const { depth = 0 } = arrived;
    const samePage = arrived.key !== undefined && arrived.key === entry.key;
    if (!goingBack) for (const close of layers.splice(samePage ? depth : 0)) close();
    goingBack = false;
    // What changed while a layer was open holds for the entry under it too.
    if (samePage) changeEntry({ depth });
    else {
      [entry, address] = [arrived, location.href];
      route.value = currentView();
    }
    matchLayers();
  });
  // After a reload, or a return to a page that was left, nothing is open.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) for (const close of layers.splice(0)) close();
    goingBack = false;
    matchLayers();
  });
}
