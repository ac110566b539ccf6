/** Every view uses these icons and small controls. */
import type { VNode } from "preact";
import { useApp } from "../platform/app.ts";

/** An icon is strokes on a 24 by 24 square. A view that alone uses an icon keeps it beside itself. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  up: "M6 15l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114 2.4c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  tag: "M3.5 3.5h8l9 9-8 8-9-9zM8 8h.1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
} as const;

/** Marks are drawn, not typed, so that they look the same in every browser and font. */
export function Icon({ path, class: look = "" }: { path: string; class?: string }): VNode {
  return (
    <svg class={`icon ${look}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Star({ won }: { won: boolean }): VNode {
  return <Icon path={ICONS.star} class={won ? "star won" : "star"} />;
}

/** Five rising bars show a level, and the words beside them name it. */
export function LevelBars({ level }: { level: number }): VNode {
  return <i class="level-bars" style={{ "--level": level }} />;
}

/** A mouse press must not take the focus, or the Enter meant for the word would press the button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface ButtonProps {
  readonly label: string;
  /** A button with an icon does not show its label. */
  readonly icon?: string;
  readonly class?: string;
  onPress(): void;
}

export function Button({ label, icon, class: look = "", onPress }: ButtonProps): VNode {
  const name = icon && label;
  return (
    <button
      type="button"
      class={`${icon ? "icon-button" : "button"} ${look}`}
      aria-label={name}
      title={name}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      {icon ? <Icon path={icon} /> : label}
    </button>
  );
}

interface SwitchProps {
  readonly name: "highContrast" | "relaxed" | "posting" | "sound" | "marks";
  readonly label: string;
  readonly note?: string;
}

export function SettingSwitch({ name, label, note }: SwitchProps): VNode {
  const { settings } = useApp();
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={settings.value[name]}
        onChange={(event) => settings.change({ [name]: event.currentTarget.checked })}
      />
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
    </label>
  );
}
