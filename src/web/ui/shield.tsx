/**
 * The shield keeps a press from landing on something that it was not meant for. A press on a button leaves an unseen shield
 * there for a moment, which takes the second half of a double tap. A view that comes unasked shields the whole screen.
 */
import type { VNode } from "preact";
import type { Activity } from "../platform/activity.ts";
import { useApp } from "../platform/app.ts";

export function watchPresses({ shield }: Activity): void {
  // Tiles, and buttons marked `repeats`, are pressed in quick succession on purpose.
  const actsOnce = ({ target }: Event): boolean =>
    Boolean((target as Element).closest?.("a, button:not([data-tile], .repeats)"));
  addEventListener(
    "click",
    (event) => {
      // A click made by a key has no `detail`.
      if (event.detail > 0 && actsOnce(event)) shield.value = { left: event.clientX, top: event.clientY };
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && actsOnce(event) && event.preventDefault(),
  );
}

/** The shield goes last in the page and in each dialog, since a dialog covers all else. Its animation in base.css times it. */
export function Shield(): VNode | null {
  const { shield } = useApp().activity;
  const place = shield.value;
  if (!place) return null;
  return (
    <div
      key={place}
      class={`shield${"left" in place ? " spot" : ""}`}
      style={{ left: `${place.left ?? 0}px`, top: `${place.top ?? 0}px` }}
      onPointerDown={(event) => {
        // The shield stays for as long as the presses keep coming, and leaves the focus where it was.
        event.preventDefault();
        for (const timer of event.currentTarget.getAnimations()) timer.currentTime = 0;
      }}
      onAnimationEnd={() => {
        shield.value = undefined;
      }}
    />
  );
}
