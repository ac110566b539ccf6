/** A maker's list can be longer than its box. This keeps the words still to find in sight, and counts those below. */
import "./made.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheatleState } from "../../../cheatle/rules.ts";
import { prefersStillness } from "../../platform/activity.ts";
import { useFullApp } from "../../platform/app.ts";
import { type Progress, wordsFound } from "../../session/saved-game.ts";
import { keepFocus } from "../../ui/controls.tsx";

/** The list waits this long before it moves on, so that a word's letters can land. */
const LINGER_MS = 1500;

/** This button must come just after the slots, which it finds as its previous sibling. */
export function MoreGoals({ progress }: { progress: Progress<CheatleState> }): VNode {
  const { text } = useFullApp();
  const self = useRef<HTMLButtonElement>(null);
  const below = useSignal<readonly Element[]>([]);
  const list = (): Element | null | undefined => self.current?.previousElementSibling;
  const open = (): Element[] => [...(list()?.querySelectorAll(".is-open, .is-hintable") ?? [])];
  const count = (): void => {
    const edge = list()?.getBoundingClientRect().bottom ?? 0;
    below.value = open().filter((slot) => slot.getBoundingClientRect().bottom > edge + 4);
  };

  useLayoutEffect(() => {
    const [box, watcher] = [list(), new ResizeObserver(count)];
    if (box) watcher.observe(box);
    box?.addEventListener("scroll", count);
    return () => watcher.disconnect();
  }, []);

  const { top } = progress.state.puzzle;
  const last = wordsFound(progress).findLast((word) => top.includes(word));
  useLayoutEffect(() => {
    count();
    if (!last) return undefined;
    list()?.children[top.indexOf(last)]?.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => scrollTo(open()[0]), LINGER_MS);
    return () => clearTimeout(timer);
  }, [last]);

  const scrollTo = (slot: Element | undefined): void => {
    const box = list();
    if (!box || !slot) return;
    const top = slot.getBoundingClientRect().top - box.getBoundingClientRect().top;
    box.scrollBy({ top, behavior: prefersStillness() ? "instant" : "smooth" });
  };

  return (
    <button
      ref={self}
      type="button"
      class="more-goals repeats"
      hidden={below.value.length === 0}
      onMouseDown={keepFocus}
      onClick={() => scrollTo(below.value[0])}
    >
      {`${text.made.moreToFind(below.value.length)} ↓`}
    </button>
  );
}
