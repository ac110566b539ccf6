/** A player may type their own name, and paste a friend's challenge where no link can bring it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Puzzle } from "../../../play/game.ts";
import { LONGEST_NICKNAME, nameFault, tidyName } from "../../../protocol/names.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { useFullApp } from "../../platform/app.ts";
import { Field } from "../../ui/field.tsx";
import { keep } from "./inbox.ts";

function faultIn(text: Catalogue, typed: string): string | undefined {
  const name = tidyName(typed);
  const fault = name ? nameFault(name, LONGEST_NICKNAME) : undefined;
  return fault && text.challenges.nameFaults[fault](LONGEST_NICKNAME);
}

/** The name is saved as it is typed, so there is nothing to confirm. */
export function NameField(): VNode {
  const { text, settings } = useFullApp();
  const { name } = settings.value;
  const last = useSignal({ typed: name, saved: name });
  const onType = (typed: string): void => {
    if (!faultIn(text, typed)) settings.change({ name: tidyName(typed) });
    last.value = { typed, saved: settings.peek().name };
  };
  // What was typed stays, with its spaces and its faults, until the name is changed somewhere else.
  const value = last.value.saved === name ? last.value.typed : name;
  return (
    <Field
      label={text.challenges.yourName}
      value={value}
      note={text.challenges.nameNote}
      fault={faultIn(text, value)}
      onType={onType}
    />
  );
}

/** `rivals` is how many the page shows. A paste that adds none, as the player's own does not, says so. */
export function PasteField({ puzzle, rivals }: { puzzle: Puzzle; rivals: number }): VNode {
  const { text, store } = useFullApp();
  const last = useSignal({ pasted: "", rivals });
  const onType = (pasted: string): void => {
    last.value = { pasted, rivals };
    for (const code of pasted.split(/[^a-z\d]+/i)) keep(store, puzzle, code);
  };
  const pasted = last.value.rivals === rivals ? last.value.pasted : "";
  const fault = pasted ? text.challenges.pasteFailed : undefined;
  return (
    <Field
      label={text.challenges.pasteLabel}
      value={pasted}
      note={text.challenges.pasteNote}
      fault={fault}
      onType={onType}
    />
  );
}
