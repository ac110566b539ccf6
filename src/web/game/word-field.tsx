/** The word in hand. It is a real text field, so a press on it brings up a phone's keyboard. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { foldTyping } from "../../lexicon/language.ts";
import { language } from "../host/config.ts";
import { shellText } from "../messages/shell.ts";
import type { Feedback } from "./feedback.tsx";
import { useKeys } from "./use-keys.ts";

export interface Typing {
  readonly text: string;
  add(letter: string): void;
  undo(): void;
  clear(): void;
  enter(): void;
}

interface WordFieldProps {
  readonly typing: Typing;
  readonly feedback: Feedback;
  readonly placeholder: string;
}

export function WordField({ typing, feedback, placeholder }: WordFieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  // Setting the value ends a composition, so it is left alone while it differs only in case or accents.
  const showText = (): void => {
    const input = field.current;
    if (input && foldTyping(language, input.value) !== typing.text) input.value = typing.text;
  };
  useLayoutEffect(showText);

  const type = (text: string): void => {
    for (const letter of foldTyping(language, text).match(/\p{L}/gu) ?? []) {
      if (language.alphabet.includes(letter)) typing.add(letter);
      else feedback.say(shellText.notALetter(letter.toUpperCase()), "bad");
    }
  };

  useKeys(field, ({ key, target, repeat }) => {
    if (/^\p{L}$/u.test(key)) {
      type(key);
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
    const edited = foldTyping(language, input.value);
    while (!edited.startsWith(typing.text)) typing.undo();
    type(edited.slice(typing.text.length));
    showText();
  };

  return (
    <input
      ref={field}
      class="word-field"
      aria-label={shellText.yourWord}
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
