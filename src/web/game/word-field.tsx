/** The word in hand. It is a real text field, so a press on it brings up a phone's keyboard. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { foldLetters } from "../../lexicon/language.ts";
import { language } from "../host/config.ts";
import { useKeys } from "./use-keys.ts";

export interface Typing {
  readonly text: string;
  add(letter: string): void;
  undo(): void;
  clear(): void;
  enter(): void;
}

export function WordField({ typing, placeholder }: { typing: Typing; placeholder: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  /** What the field held before an input event. */
  const before = useRef("");
  // Setting the value ends a composition, so it is left alone while it differs only in case or accents.
  const showText = (): void => {
    const input = field.current;
    if (input && foldLetters(language, input.value) !== typing.text) input.value = typing.text;
    before.current = typing.text;
  };
  useLayoutEffect(showText);

  useKeys(field, ({ key, target, repeat }) => {
    const letter = key.length === 1 ? foldLetters(language, key) : "";
    if (/^[a-z]$/.test(letter)) {
      typing.add(letter);
      // Or the Enter that follows would press whichever button has the focus.
      field.current?.focus({ preventScroll: true });
    } else if (key === "Backspace") typing.undo();
    else if (key === "Escape" && !field.current?.closest("dialog")) typing.clear();
    else if (key === "Enter" && !(target as Element).closest("a, summary, button:not([data-tile])")) {
      if (!repeat) typing.enter();
    } else return false;
    return true;
  });

  // Phone keyboards and pasting change the text with no key to hear, so the change is replayed as keys.
  const replayEdit = (input: HTMLInputElement): void => {
    const old = before.current;
    const edited = foldLetters(language, input.value);
    if (!edited.startsWith(old)) typing.clear();
    const added = edited.startsWith(old) ? edited.slice(old.length) : edited;
    for (const letter of added.match(/[a-z]/g) ?? []) typing.add(letter);
    showText();
  };

  return (
    <input
      ref={field}
      class="word-field"
      aria-label="Your word"
      placeholder={placeholder}
      style={{ "--length": typing.text.length }}
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      spellcheck={false}
      enterKeyHint="go"
      onInput={(event) => replayEdit(event.currentTarget)}
    />
  );
}
