/** Under a made puzzle's slots are a count of the words that are out of sight, and the bank of words if it has one. */
import "./made.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { makersSpelling } from "../../../cheatle/puzzle.ts";
import type { CheatleState } from "../../../cheatle/rules.ts";
import { prefersStillness } from "../../platform/activity.ts";
import { useFullApp } from "../../platform/app.ts";
import { type Progress, wordsFound } from "../../session/saved-game.ts";
import { keepFocus } from "../../ui/controls.tsx";

/** The list waits this long before it moves on, so that a word's letters can land. */
const LINGER_MS = 1500;

interface Props {
  readonly progress: Progress<CheatleState>;
}

export function UnderSlots({ progress }: Props): VNode {
  return (
    <>
      <MoreGoals progress={progress} />
      {progress.state.puzzle.made?.bank && <WordBank progress={progress} />}
    </>
  );
}

/** The bank is in alphabetical order, so that it does not tell which clue is whose. */
function WordBank({ progress }: Props): VNode {
  const { text, dictionary } = useFullApp();
  const { puzzle } = progress.state;
  const found = wordsFound(progress);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long bank scrolls, so the keyboard must reach it
    <ul class="word-bank" aria-label={text.made.bank} translate={false} tabIndex={0}>
      {puzzle.top.toSorted().map((word) => {
        const name = dictionary.named(word, makersSpelling(puzzle, word));
        return <li key={word}>{found.includes(word) ? <s>{name}</s> : name}</li>;
      })}
    </ul>
  );
}

/** This button keeps the words still to find in sight. It finds the slots as its previous sibling. */
function MoreGoals({ progress }: Props): VNode {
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
