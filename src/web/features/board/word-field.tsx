/** The word in hand is a real text field, so that a press on it brings up a phone's keyboard. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { foldTyping } from "../../../lexicon/language.ts";
import { useApp } from "../../platform/app.ts";
import type { Feedback } from "./feedback.tsx";
import type { Typing } from "./typing.ts";
import { useKeys } from "./use-keys.ts";

/** This many letters fit at full size, so most touches leave the field's style alone. */
const FULL_SIZE_LETTERS = 7;

interface WordFieldProps {
  readonly typing: Typing;
  readonly feedback: Feedback;
  readonly placeholder: string;
}

export function WordField({ typing, feedback, placeholder }: WordFieldProps): VNode {
  const { text, dictionary } = useApp();
  const { language } = dictionary;
  const { lang, dir } = dictionary.wordProps;
  const field = useRef<HTMLInputElement>(null);
  /** A keyboard that is composing has given this word, after `spent` letters that belong to an earlier one. */
  const composing = useRef<{ readonly word: string; readonly spent: string } | undefined>(undefined);
  // Writing to the field under a composition makes the keyboard send its letters again.
  const showText = (): void => {
    const input = field.current;
    if (!input || composing.current?.word === typing.text) return;
    if (composing.current) {
      // Something other than the keyboard has changed the word, and only leaving the field ends a composition.
      composing.current = undefined;
      input.blur();
      input.focus({ preventScroll: true });
    }
    if (foldTyping(language, input.value) !== typing.text) input.value = typing.text;
    // A keyboard then replaces the entered word by itself, with no writing from here.
    if (typing.isEntered && document.activeElement === input) input.select();
  };
  useLayoutEffect(showText, [typing.text, typing.isEntered, typing]);

  const type = (letters: string): void => {
    for (const letter of foldTyping(language, letters).match(/\p{L}/gu) ?? []) {
      if (language.alphabet.includes(letter)) typing.add(letter);
      else feedback.say(text.shell.notALetter(dictionary.capitals(letter)), "bad");
    }
  };

  useKeys(field, ({ key, target, repeat }) => {
    // An accent is joined to its letter only in a field.
    if (key === "Dead") field.current?.focus({ preventScroll: true });
    if (/^\p{L}$/u.test(key)) {
      type(key);
      // The field takes the focus, or the Enter that follows would press whichever button has it.
      field.current?.focus({ preventScroll: true });
    } else if (key === "Backspace") typing.undo();
    else if (key === "Escape" && !field.current?.closest("dialog")) typing.clear();
    else if (key === "Enter" && !(target as Element).closest("a, summary, select, button:not([data-tile])")) {
      if (!repeat) typing.enter();
    } else return false;
    return true;
  });

  // Phone keyboards and pasting change the text with no key to hear, so the change is replayed as keys.
  const replayEdit = ({ value }: HTMLInputElement, isComposing: boolean): void => {
    // A dead key shows its accent alone until its letter comes.
    const whole = foldTyping(language, isComposing ? value.replace(/[\p{Sk}ˆ~'"]$/u, "") : value);
    const { spent = "" } = composing.current ?? {};
    const edited = whole.slice(whole.startsWith(spent) ? spent.length : 0);
    while (!edited.startsWith(typing.text)) typing.undo();
    type(edited.slice(typing.text.length));
    const word = typing.text;
    const before = whole.endsWith(word) ? whole.slice(0, whole.length - word.length) : spent;
    composing.current = isComposing ? { word, spent: before } : undefined;
    showText();
  };

  return (
    <input
      ref={field}
      class="word-field"
      lang={lang}
      // The placeholder is in the language of the page.
      dir={typing.text ? dir : "ltr"}
      aria-label={text.shell.yourWord}
      placeholder={placeholder}
      style={{ "--length": Math.max(FULL_SIZE_LETTERS, typing.text.length) }}
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      spellcheck={false}
      enterKeyHint="go"
      onInput={(event) => replayEdit(event.currentTarget, event.isComposing)}
      onCompositionEnd={(event) => composing.current && replayEdit(event.currentTarget, false)}
    />
  );
}
