/**
 * All that pages do only with a server, or nothing on a site that has none. The build points `#online` here for a
 * website, and at never-online.ts for the single file, which so carries none of it.
 */
import { host } from "#host";
import { StandingsView } from "../ending/standings.tsx";
import { GroupTables, GroupVerdict, WhoHasPlayed } from "../friends/glimpses.tsx";
import { groups, useEveryGroup } from "../friends/groups.ts";
import { syncText } from "../messages/sync.ts";
import { syncer } from "../player/server.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { keepInSync } from "../sync/background.ts";
import { Devices } from "../sync/devices.tsx";
import { EnterCode } from "../sync/enter-code.tsx";
import { EraseDialog } from "../sync/erase-dialog.tsx";
import { Recovery } from "../sync/recovery.tsx";

const features = {
  StandingsView,

  syncer,
  keepInSync,
  Devices,
  EraseDialog,
  panels: {
    // It alone needs QR codes.
    showCode: onDemand(async () => (await import("../sync/show-code.tsx")).ShowCode),
    enterCode: EnterCode,
    recovery: Recovery,
  },
  panelTitles: () => syncText.titles,

  groups,
  useEveryGroup,
  GroupTables,
  GroupVerdict,
  WhoHasPlayed,
};

export const online: typeof features | undefined = host.apiRoot ? features : undefined;
