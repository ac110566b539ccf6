import "./panels.css";
import type { VNode } from "preact";
import { host } from "#host";
import { Choice } from "../shell/choice.tsx";
import { SettingSwitch } from "../shell/setting-switch.tsx";
import { changeSettings, settings, THEMES } from "../storage/settings.ts";
import { YourGames } from "./your-games.tsx";

export function Settings(): VNode {
  return (
    <div class="stack">
      <Choice
        label="Theme"
        options={THEMES}
        value={settings.value.theme}
        nameOf={(theme) => theme.charAt(0).toUpperCase() + theme.slice(1)}
        onChoose={(theme) => changeSettings({ theme })}
      />
      <SettingSwitch name="highContrast">High contrast</SettingSwitch>
      <SettingSwitch name="relaxed">
        Relaxed clock <small>New Cheatle games have no time limit, and stay out of the standings.</small>
      </SettingSwitch>
      {host.apiRoot && (
        <SettingSwitch name="posting">
          Send my results to the standings{" "}
          <small>Only the moves of finished dailies, under a random id.</small>
        </SettingSwitch>
      )}
      <YourGames />
    </div>
  );
}
