/** The settings, and backing up, restoring and erasing. */
import { batch, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { online } from "#online";
import { InputError } from "../../core/input-error.ts";
import { eraseAll } from "../../saves/collection.ts";
import { explain } from "../messages/locale.ts";
import { panelText as text } from "../messages/panels.ts";
import { Choice } from "../shell/choice.tsx";
import { Button, SettingSwitch } from "../shell/controls.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { outbox } from "../shell/outbox.ts";
import { downloadBackup, restoreFile } from "../storage/backup-file.ts";
import { changeSettings, settings, THEMES } from "../storage/settings.ts";
import { store } from "../storage/store.ts";

export function Settings(): VNode {
  return (
    <div class="stack">
      <Choice
        label={text.theme}
        options={THEMES}
        value={settings.value.theme}
        nameOf={(theme) => text.themes[theme]}
        onChoose={(theme) => changeSettings({ theme })}
      />
      <SettingSwitch name="highContrast" label={text.highContrast} />
      <SettingSwitch name="sound" label={text.sound} note={text.soundNote} />
      <SettingSwitch
        name="relaxed"
        label={text.relaxed}
        note={online ? `${text.relaxedNote} ${text.relaxedOnline}` : text.relaxedNote}
      />
      <SettingSwitch name="marks" label={text.marks} note={text.marksNote} />
      {online && <SettingSwitch name="posting" label={text.posting} note={text.postingNote} />}
      {online && <online.Devices />}
      <YourGames />
    </div>
  );
}

async function restore(file: File): Promise<string> {
  try {
    const restored = await restoreFile(file);
    if (online?.syncer.state && restored.added + restored.updated > 0) void online.syncer.sendAll();
    void outbox.send();
    return text.restored(restored);
  } catch (error) {
    return text.notRestored(file.name, error instanceof InputError ? explain(error) : text.unreadable);
  }
}

function YourGames(): VNode {
  const outcome = useSignal("");
  const asking = useSignal(false);
  const erase = (confirmed: boolean): void => {
    asking.value = false;
    if (!confirmed) return;
    batch(() => eraseAll(store));
    outcome.value = text.erased;
  };
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (outcome.value && status.current?.scrollIntoView()), [outcome.value]);
  const Question = online?.EraseDialog ?? Confirm;
  return (
    <section class="stack erasing" aria-label={text.yourGames}>
      <h3>{text.yourGames}</h3>
      <p class="muted">
        {online?.syncer.state ? text.restoringAdds : `${text.keptHere} ${text.restoringAdds}`}
      </p>
      <div class="actions">
        <Button label={text.backUp} onPress={downloadBackup} />
        <label class="button file-button">
          <span>{text.restore}</span>
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) outcome.value = await restore(file);
              // Or choosing the same file again would not count as a change.
              input.value = "";
            }}
          />
        </label>
        <Button
          label={text.eraseAll}
          onPress={() => {
            asking.value = true;
          }}
        />
      </div>
      <p role="status" ref={status}>
        {outcome.value}
      </p>
      {asking.value && (
        <Question
          title={text.eraseQuestion}
          text={text.eraseWarning}
          yes={text.erase}
          no={text.cancel}
          onAnswer={erase}
        />
      )}
    </section>
  );
}
