import "./tokens.css";
import "./base.css";
import "./controls.css";
import { effect } from "@preact/signals";
import { type FunctionComponent, render, type VNode } from "preact";
import { GAME_TITLES } from "../../play/puzzle.ts";
import type { Page } from "../host/host.ts";
import { sendOutbox } from "../standings/outbox.ts";
import { settings } from "../storage/settings.ts";
import { Notices } from "./notices.tsx";
import { Panels } from "./panels.tsx";
import { route } from "./route.ts";

/** Runs the app with the pages that this document holds: one on a website, all three in the single file. */
export function start(pages: Partial<Record<Page, FunctionComponent>>): void {
  effect(() => {
    const { page } = route.value;
    const { theme, highContrast } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, contrast: highContrast ? "high" : "usual" });
    document.body.dataset.page = page;
    document.title = page === "home" ? "Wordgrid" : `${GAME_TITLES[page]} · Wordgrid`;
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
  void sendOutbox();
}
