/** The views beyond the games. Each opens over the page, and all are fetched when the first is opened. */
import "./panels.css";
import type { FunctionComponent, VNode } from "preact";
import { placeText } from "../messages/places.ts";
import { syncText } from "../messages/sync.ts";
import { openPanel, type ViewName } from "../shell/activity.ts";
import { Dialog } from "../shell/dialog.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Menu } from "../shell/places.tsx";
import { EnterCode } from "../sync/enter-code.tsx";
import { Recovery } from "../sync/recovery.tsx";
import { Archive } from "./calendar.tsx";
import { OwnBoard } from "./own-board.tsx";
import { Practice } from "./practice.tsx";
import { Settings } from "./settings.tsx";
import { Statistics } from "./statistics.tsx";

const PANELS: Readonly<Record<ViewName, FunctionComponent>> = {
  menu: Menu,
  practice: Practice,
  archive: Archive,
  statistics: Statistics,
  ownBoard: OwnBoard,
  settings: Settings,
  // Its notices weigh as much as all the rest.
  about: onDemand(async () => (await import("./about.tsx")).About),
  showCode: onDemand(async () => (await import("../sync/show-code.tsx")).ShowCode),
  enterCode: EnterCode,
  recovery: Recovery,
};

export function Panel({ name }: { name: ViewName }): VNode {
  const Shown = PANELS[name];
  return (
    <Dialog
      key={name}
      title={{ ...placeText.names, ...syncText.titles }[name]}
      onClose={() => openPanel(undefined)}
    >
      <Shown />
    </Dialog>
  );
}
