/** Every panel opens over the page in a dialog. They are fetched together, when the first is opened. */
import "./panels.css";
import type { FunctionComponent, VNode } from "preact";
import type { PanelName } from "../../platform/activity.ts";
import { useFullApp } from "../../platform/app.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/places.tsx";
import { EnterCode } from "../sync/enter-code.tsx";
import { Recovery } from "../sync/recovery.tsx";
import { ShowCode } from "../sync/show-code.tsx";
import { About } from "./about.tsx";
import { Archive } from "./calendar.tsx";
import { Languages } from "./languages.tsx";
import { OwnBoard } from "./own-board.tsx";
import { Practice } from "./practice.tsx";
import { SettingsPanel } from "./settings.tsx";
import { Statistics } from "./statistics.tsx";

const PANELS: Readonly<Record<PanelName, FunctionComponent>> = {
  menu: Menu,
  practice: Practice,
  archive: Archive,
  statistics: Statistics,
  ownBoard: OwnBoard,
  settings: SettingsPanel,
  language: Languages,
  about: About,
  showCode: ShowCode,
  enterCode: EnterCode,
  recovery: Recovery,
};

export function Panel({ name }: { name: PanelName }): VNode {
  const { text, activity } = useFullApp();
  const Shown = PANELS[name];
  const titles = { ...text.places.names, ...text.sync.titles };
  return (
    <Dialog key={name} title={titles[name]} onClose={() => activity.openPanel(undefined)}>
      <Shown />
    </Dialog>
  );
}
