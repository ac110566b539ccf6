/** Where every page begins. Nothing listens to the browser until this is called. */
import "./tokens.css";
import "./base.css";
import "./controls.css";
import { effect } from "@preact/signals";
import { type FunctionComponent, options, render, type VNode } from "preact";
import type { Page } from "../host/host.ts";
import { shellText } from "../messages/shell.ts";
import { settings } from "../storage/settings.ts";
import { store, watchStore } from "../storage/store.ts";
import { openPanel, panel } from "./activity.ts";
import { Dialog } from "./dialog.tsx";
import { settleLanguages } from "./languages.ts";
import { loadFontsIfCached } from "./later.ts";
import { Notices, notify } from "./notices.tsx";
import { NotLoaded, onDemand } from "./on-demand.tsx";
import { route, watchHistory } from "./route.ts";
import { Shield, watchPresses } from "./shield.tsx";
import { watchTime } from "./today.ts";

const Panel = onDemand(
  async () => (await import("../panels/panel.tsx")).Panel,
  // The menu's own words come with it, so until then it is a dialog that says why it is empty.
  (waiting) => (
    <Dialog title={shellText.menu} onClose={() => openPanel(undefined)}>
      {waiting}
    </Dialog>
  ),
);

type Pages = Partial<Record<Page, FunctionComponent>>;

/**
 * Runs the app with the pages that this document holds: one on a website, and several in the single file.
 * `title` gives the page's name, if that differs between languages. It settles once the page is drawn.
 */
export function start(pages: Pages, title?: () => string): Promise<void> {
  return settleLanguages()
    .then(
      () => appOf(pages),
      () => NotLoaded,
    )
    .then((App) => {
      if (title) document.title = `${title()} · ${shellText.siteName}`;
      const root = document.getElementById("app") as HTMLElement;
      root.replaceChildren();
      render(<App />, root);
    });
}

function appOf(pages: Pages): FunctionComponent {
  for (const watch of [watchStore, watchTime, watchHistory, watchPresses]) watch();
  outlastTranslators();
  loadFontsIfCached();
  store.failed.subscribe((failed) => failed && notify("storage", shellText.storageFailed));
  addEventListener("keydown", () => document.documentElement.classList.add("keyboard"));

  effect(() => {
    const { page } = route.value;
    const { theme, highContrast } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, contrast: highContrast ? "high" : "usual" });
    document.body.dataset.page = page;
  });
  return (): VNode => {
    const Shown = pages[route.value.page];
    return (
      <>
        <Notices />
        {Shown && <Shown />}
        {panel.value && <Panel name={panel.value} />}
        <Shield />
      </>
    );
  };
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
