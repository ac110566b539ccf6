/** The settings, and backing up, restoring and erasing. */
import { batch, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { host } from "#host";
import { InputError } from "../../core/input-error.ts";
import { eraseAll } from "../../saves/store.ts";
import { explain } from "../messages/locale.ts";
import { panelText as text } from "../messages/panels.ts";
import { syncText } from "../messages/sync.ts";
import { TaskProblem, useTask } from "../player/forms.tsx";
import { GROUPS_KEY } from "../player/identity.ts";
import { syncer } from "../player/server.ts";
import { outbox } from "../shell/browser.ts";
import { Button, Choice, SettingSwitch } from "../shell/controls.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { downloadBackup, restoreFile } from "../storage/backup-file.ts";
import { changeSettings, settings, THEMES } from "../storage/settings.ts";
import { store } from "../storage/store.ts";
import { deleteFromServer } from "../sync/actions.ts";
import { Devices } from "../sync/devices.tsx";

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
      <SettingSwitch name="relaxed" label={text.relaxed} note={text.relaxedNote} />
      <SettingSwitch name="marks" label={text.marks} note={text.marksNote} />
      {host.apiRoot && <SettingSwitch name="posting" label={text.posting} note={text.postingNote} />}
      {host.apiRoot && <Devices />}
      <YourGames />
    </div>
  );
}

async function restore(file: File): Promise<string> {
  try {
    const restored = await restoreFile(file);
    if (syncer.state && restored.added + restored.updated > 0) void syncer.sendAll();
    void outbox.send();
    return text.restored(restored);
  } catch (error) {
    return text.notRestored(file.name, error instanceof InputError ? explain(error) : text.unreadable);
  }
}

function YourGames(): VNode {
  const outcome = useSignal("");
  const asking = useSignal(false);
  const close = (erased: boolean): void => {
    asking.value = false;
    if (erased) outcome.value = text.erased;
  };
  store.version.value;
  return (
    <section class="stack erasing" aria-label={text.yourGames}>
      <h3>{text.yourGames}</h3>
      <p class="muted">{syncer.state ? text.restoringAdds : text.keptHere}</p>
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
      <p role="status">{outcome.value}</p>
      {asking.value && <EraseDialog onClose={close} />}
    </section>
  );
}

/** It says what erasing does to the server's copy, and lets the player have that deleted too. */
function EraseDialog({ onClose }: { onClose(erased: boolean): void }): VNode {
  const task = useTask();
  const onServerToo = useSignal(false);
  // Fixed as it opens, since deleting changes what it is read from.
  const [held] = useState(() =>
    syncer.state ? syncText.eraseUnlinks : store.get(GROUPS_KEY) && syncText.eraseLeavesGroups,
  );
  const erase = (): void =>
    task.run(async () => {
      if (onServerToo.value) await deleteFromServer();
      batch(() => eraseAll(store));
      onClose(true);
    });
  return (
    <Dialog title={text.eraseQuestion} onClose={() => onClose(false)}>
      <p>{held && !onServerToo.value ? held : text.eraseWarning}</p>
      {held && (
        <label class="switch">
          <input
            type="checkbox"
            onChange={(event) => {
              onServerToo.value = event.currentTarget.checked;
            }}
          />
          <span>
            {syncText.eraseOnServer}
            <small>{syncText.eraseOnServerNote}</small>
          </span>
        </label>
      )}
      <TaskProblem task={task} />
      <div class="actions">
        <Button label={text.cancel} onPress={() => onClose(false)} />
        <Button label={text.erase} class="primary" onPress={erase} />
      </div>
    </Dialog>
  );
}
