import type { VNode } from "preact";

/** Strokes on a 24 by 24 square. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M6 15l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114 2.4c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  pause: "M9 6v12M15 6v12",
  rotate: "M19.5 13.5a7.6 7.6 0 11-1.8-6.6L20 9M20 4v5h-5",
  undo: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  bulb: "M9.5 21h5M9 17c0-2.5-3-3.7-3-8a6 6 0 0112 0c0 4.3-3 5.5-3 8z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name, filled = false }: { name: IconName; filled?: boolean }): VNode {
  return (
    <svg class={`icon icon-${name}${filled ? " filled" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A mouse press must not take the focus, or the Enter meant for the word would press the button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function IconButton({
  icon,
  label,
  onPress,
}: {
  icon: IconName;
  label: string;
  onPress(): void;
}): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
