/** The router keeps the page's address and its entry in the browser's history, where Back first closes whatever is open. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Day } from "../../core/day.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { chosenSize, type DailyId } from "../../play/puzzle.ts";
import type { Dictionary } from "./dictionary.ts";
import type { Page, Site } from "./site.ts";

/** A view is what a page shows. */
export interface View {
  /** The query is empty, or begins with `?`. */
  readonly query: string;
  /** The day of a game in progress keeps a reload after midnight on that game, and stays out of bookmarks. */
  readonly day?: Day | undefined;
}

export interface Route extends View {
  readonly page: Page;
}

export type Params = Readonly<Record<string, string | number | undefined>>;

/** A history entry holds this, which outlasts a reload. */
interface Entry {
  readonly day?: Day | undefined;
  /** Each size showed this view when the player left it for another. */
  readonly bySize?: Readonly<Record<number, View>>;
  /** An entry shares its key with those that its layers put on top of it. */
  readonly key?: number;
  /** The entry stands for this many open layers. */
  readonly depth?: number;
}

export interface Router {
  readonly route: ReadonlySignal<Route>;
  /** Unlike `route`, this sees what `changeEntry` has changed. */
  currentView(): Route;
  /** A query names the puzzles' language wherever leaving that out would mean another. */
  queryOf(params: Params): string;
  linkTo(page: Page, params?: Params): string;
  /** Changes this history entry, and its address if a query is given, without loading anything. */
  changeEntry(changes: Entry, query?: string): void;
  /** Shows another view on this page, in place of the one that is there. */
  show(view: View): void;
  viewsBySize(): Readonly<Record<number, View>>;
  /** Has Back call `close` rather than leave the page, until the returned function is called. */
  openLayer(close: () => void): () => void;
  /** Goes to another page. It takes the place of an open layer's entry, which would otherwise stand in Forward's way. */
  leaveFor(href: string): void;
  /** Starts to follow links and the Back button. */
  watch(): void;
}

/** `usualLanguage` is the puzzles' language at an address that names none. */
export function createRouter(
  site: Site,
  dictionary: Dictionary,
  usualLanguage: string,
  browser: Window,
): Router {
  const { history, location } = browser;
  const currentEntry = (): Entry => (history.state as Entry | null) ?? {};
  let entry = currentEntry();
  let address = location.href;
  /** Each function closes one thing that is open over the page, and the lowest is first. */
  const layers: (() => void)[] = [];
  let goingBack = false;
  const currentView = (): Route => ({ ...site.address(), day: entry.day });
  const route = signal(currentView());

  function queryOf(params: Params): string {
    const { code } = dictionary.language;
    const implied = (params.day ?? params.board ?? params.made) ? DEFAULT_LANGUAGE : usualLanguage;
    const lang = code === implied ? undefined : code;
    const pairs = Object.entries({ lang, ...params }).filter(
      ([, value]) => value !== undefined,
    ) as string[][];
    const query = String(new URLSearchParams(pairs)).replaceAll("%2F", "/");
    return query && `?${query}`;
  }

  function changeEntry(changes: Entry, query?: string): void {
    entry = { ...entry, ...changes };
    if (query !== undefined) address = site.link(route.peek().page, query);
    history.replaceState(entry, "", address);
  }

  function leaveFor(href: string): void {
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

  function watch(): void {
    browser.addEventListener("click", (event) => {
      const link = (event.target as Element).closest?.<HTMLAnchorElement>("a:not([target], [download])");
      const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
      if (!link || !plain || layers.length === 0) return;
      event.preventDefault();
      leaveFor(link.href);
    });
    browser.addEventListener("popstate", () => {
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
    const closeAll = (wasLeft: boolean): void => {
      if (wasLeft) for (const close of layers.splice(0)) close();
      goingBack = false;
      matchLayers();
    };
    browser.addEventListener("pageshow", ({ persisted }) => closeAll(persisted));
    // The app may have started too late to hear that event.
    if (browser.document.readyState === "complete") closeAll(false);
  }

  return {
    route,
    currentView,
    queryOf,
    linkTo: (page, params = {}) => site.link(page, queryOf(params)),
    changeEntry,
    show({ query, day }) {
      changeEntry({ day }, query);
      route.value = currentView();
    },
    viewsBySize: () => entry.bySize ?? {},
    openLayer(close) {
      layers.push(close);
      queueMicrotask(matchLayers);
      return () => {
        if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
        queueMicrotask(matchLayers);
      };
    },
    leaveFor,
    watch,
  };
}

/** These parameters open one particular daily. */
export function dailyParams(id: DailyId): Params {
  return { day: id.day, size: chosenSize(id) };
}
