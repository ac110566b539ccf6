import type { ComponentChildren, VNode } from "preact";
import { changeSettings, settings } from "../storage/settings.ts";

interface Props {
  readonly name: "highContrast" | "relaxed" | "posting";
  readonly children: ComponentChildren;
}

export function SettingSwitch({ name, children }: Props): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => changeSettings({ [name]: event.currentTarget.checked })}
      />
      <span>{children}</span>
    </label>
  );
}
