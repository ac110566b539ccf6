/** The views beyond the games. Each opens over the page, and all are fetched when the first is opened. */
import "./panels.css";
import type { FunctionComponent, VNode } from "preact";
import { online } from "#online";
import { placeText } from "../messages/places.ts";
import { openPanel, type PanelName, type ViewName } from "../shell/activity.ts";
import { Dialog } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Menu } from "../shell/places.tsx";
import { Archive } from "./calendar.tsx";
import { Languages } from "./languages.tsx";
import { OwnBoard } from "./own-board.tsx";
import { Practice } from "./practice.tsx";
import { Settings } from "./settings.tsx";
import { Statistics } from "./statistics.tsx";

const PANELS: Readonly<Record<PanelName, FunctionComponent>> = {
  menu: Menu,
  practice: Practice,
  archive: Archive,
  statistics: Statistics,
  ownBoard: OwnBoard,
  settings: Settings,
  language: Languages,
  // Its notices weigh as much as all the rest.
  about: onDemand(async () => (await import("./about.tsx")).About),
};

export function Panel({ name }: { name: ViewName }): VNode {
  const Shown = { ...PANELS, ...online?.panels }[name];
  return (
    <Dialog
      key={name}
      title={{ ...placeText.names, ...online?.panelTitles() }[name] ?? ""}
      onClose={() => openPanel(undefined)}
    >
      {Shown && <Shown />}
    </Dialog>
  );
}
