/** Every page begins here: this builds the app, ties it to the browser and draws it. */
import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/controls.css";
import { effect } from "@preact/signals";
import { type FunctionComponent, options, render, type VNode } from "preact";
import { GAMES } from "../../play/game.ts";
import { placeName } from "../platform/activity.ts";
import { type App, AppContext, useApp } from "../platform/app.ts";
import type { Page, Site } from "../platform/site.ts";
import { watchStore } from "../platform/store.ts";
import { watchTime } from "../platform/time.ts";
import { Dialog } from "../ui/dialog.tsx";
import { addFonts } from "../ui/fonts/fonts.ts";
import { NoticeList } from "../ui/notices.tsx";
import { NotLoaded, onDemand } from "../ui/on-demand.tsx";
import { Shield, watchPresses } from "../ui/shield.tsx";
import { createApp } from "./app.ts";

type Pages = Partial<Record<Page, FunctionComponent>>;

/** This wait leaves the network and the processor to the first paint and the first press. */
const SETTLED_MS = 400;

const Panel = onDemand(
  async () => (await import("../features/panels/panel.tsx")).Panel,
  (standIn) => <EmptyPanel>{standIn}</EmptyPanel>,
);

/** A document holds one page on a website, and several in the single file. */
export async function start(site: Site, pages: Pages): Promise<void> {
  const { app, canPlay } = await createApp(site, window);
  document.documentElement.lang = app.text.locale;
  watchBrowser(app);
  if (canPlay) fetchLaterParts(app);
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<AppContext value={app}>{canPlay ? <Shell pages={pages} /> : <NotLoaded />}</AppContext>, root);
}

/** A page that is neither a game nor the home page waits for the whole catalogue and the later services. */
export function withRest(Page: FunctionComponent): FunctionComponent {
  return onDemand(async () => Page);
}

function Shell({ pages }: { pages: Pages }): VNode {
  const { router, activity } = useApp();
  const Shown = pages[router.route.value.page];
  return (
    <>
      <NoticeList />
      {Shown && <Shown />}
      {activity.panel.value && <Panel name={activity.panel.value} />}
      <Shield />
    </>
  );
}

/** This dialog stands in for a panel until its code has come. */
function EmptyPanel({ children }: { children: VNode }): VNode {
  const { text, activity } = useApp();
  return (
    <Dialog title={text.shell.menu} onClose={() => activity.openPanel(undefined)}>
      {children}
    </Dialog>
  );
}

function watchBrowser({ text, store, settings, router, notices, activity, now }: App): void {
  watchStore(store);
  watchTime(now);
  router.watch();
  watchPresses(activity);
  outlastTranslators();
  store.failed.subscribe((failed) => failed && notices.show("storage", text.shell.storageFailed));
  addEventListener("keydown", () => document.documentElement.classList.add("keyboard"));
  effect(() => {
    const { page } = router.route.value;
    const { theme, highContrast } = settings.value;
    const { siteName } = text.shell;
    Object.assign(document.documentElement.dataset, { theme, contrast: highContrast ? "high" : "usual" });
    document.body.dataset.page = page;
    document.title = page === "home" ? siteName : `${placeName(text, page)} · ${siteName}`;
  });
}

/** The fonts and the later services wait until a game can be played, and the page goes on without them if it must. */
function fetchLaterParts({ store, router, activity, rest }: App): void {
  const isGame = GAMES.some((game) => game === router.route.peek().page);
  // Someone who has been here has the fonts already, and should not see the stand-ins first.
  const hasFontsFirst = !isGame || store.size > 0 || document.referrer.startsWith(location.origin);
  if (hasFontsFirst) void addFonts();
  const fetchSoon = (): void =>
    void setTimeout(async () => {
      if (!hasFontsFirst) void addFonts();
      const loaded = await rest.start();
      if (loaded !== "failed") loaded.beginUpkeep();
    }, SETTLED_MS);
  if (isGame) activity.hasLoaded.subscribe((hasLoaded) => hasLoaded && fetchSoon());
  else fetchSoon();
}

/**
 * A browser's translator swaps text nodes for its own, and Preact would go on writing to the ones that are gone.
 * So an element that holds only text has it set whole. Text that changes must have an element to itself.
 */
function outlastTranslators(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { children?: unknown; textContent?: string };
    const { children } = props;
    const isText = typeof children === "string" || typeof children === "number";
    // SVG's text is set by attributes, and is never translated here.
    if (isText && typeof vnode.type === "string" && vnode.type !== "text") {
      props.textContent = `${children}`;
      props.children = undefined;
    }
    next?.(vnode);
  };
}
