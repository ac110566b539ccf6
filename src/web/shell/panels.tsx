/** The views beyond the games. Each opens over the page, and is fetched when it is first opened. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Dialog } from "./dialog.tsx";
import { onDemand } from "./on-demand.tsx";
import { linkTo, route } from "./route.ts";

const PANELS = {
  Menu,
  Statistics: onDemand(async () => (await import("../panels/statistics.tsx")).Statistics),
  Archive: onDemand(async () => (await import("../panels/archive.tsx")).Archive),
  "Your own board": onDemand(async () => (await import("../panels/own-board.tsx")).OwnBoard),
  Settings: onDemand(async () => (await import("../panels/settings.tsx")).Settings),
  About: onDemand(async () => (await import("../panels/about.tsx")).About),
};

export type PanelName = keyof typeof PANELS;

const shown = signal<PanelName | undefined>(undefined);

export function openPanel(name: PanelName | undefined): void {
  shown.value = name;
}

route.subscribe(() => openPanel(undefined));
addEventListener("pagehide", () => openPanel(undefined));

export function Panels(): VNode | null {
  const name = shown.value;
  if (!name) return null;
  const Panel = PANELS[name];
  return (
    <Dialog key={name} title={name} onClose={() => openPanel(undefined)}>
      <Panel />
    </Dialog>
  );
}

function Menu(): VNode {
  return (
    <nav class="menu" aria-label="Menu">
      <a href={linkTo(route.value.page, { practice: 1 })}>Practice</a>
      <PanelButtons />
    </nav>
  );
}

export function PanelButtons(): VNode {
  const names = (Object.keys(PANELS) as PanelName[]).filter((name) => name !== "Menu");
  return (
    <>
      {names.map((name) => (
        <button type="button" key={name} onClick={() => openPanel(name)}>
          {name}
        </button>
      ))}
    </>
  );
}
