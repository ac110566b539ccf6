/** A field is a line of text to type, with its label and any note or fault under it. */
import "./field.css";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Typed {
  readonly value: string;
  onType(typed: string): void;
}

interface FieldProps extends Typed {
  readonly label: string;
  readonly note?: string;
  readonly fault?: string | undefined;
  readonly placeholder?: string;
  readonly class?: string;
}

/** Gives the props that keep a field's text in a signal. */
export function keptIn(text: Signal<string>): Typed {
  return {
    value: text.value,
    onType(typed) {
      text.value = typed;
    },
  };
}

export function Field({
  label,
  value,
  note,
  fault,
  placeholder,
  class: look = "",
  onType,
}: FieldProps): VNode {
  const id = useId();
  return (
    <div class={`field ${look}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        aria-invalid={Boolean(fault)}
        aria-describedby={note && `${id}-note`}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      {note && (
        <small id={`${id}-note`} aria-live="polite">
          {fault ?? note}
        </small>
      )}
    </div>
  );
}
