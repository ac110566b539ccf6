import "./tokens.css";
import "./base.css";
import "./controls.css";
import { effect } from "@preact/signals";
import { type FunctionComponent, render, type VNode } from "preact";
import { recordOf } from "../../play/game.ts";
import type { Page } from "../host/host.ts";
import { settings } from "../storage/settings.ts";
import { store, watchStore } from "../storage/store.ts";
import { outbox } from "./browser.ts";
import { Notices, notify } from "./notices.tsx";
import { Panels } from "./panels.tsx";
import { route } from "./route.ts";

/** Runs the app with the pages that this document holds: one on a website, all three in the single file. */
export function start(pages: Partial<Record<Page, FunctionComponent>>): void {
  effect(() => {
    const { page } = route.value;
    const { theme, highContrast } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, contrast: highContrast ? "high" : "usual" });
    document.body.dataset.page = page;
    document.title = page === "home" ? "Wordgrid" : `${recordOf({ game: page }).title} · Wordgrid`;
  });
  const App = (): VNode => {
    const Shown = pages[route.value.page];
    return (
      <>
        <Notices />
        {Shown && <Shown />}
        <Panels />
      </>
    );
  };
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
  watchStore();
  store.failed.subscribe((failed) => failed && notify("storage", "Storage is blocked or full."));
  addEventListener("online", () => outbox.send());
  void outbox.send();
}
