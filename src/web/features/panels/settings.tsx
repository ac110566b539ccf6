/** This panel has the settings, and the buttons that back up, restore and erase. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../core/input-error.ts";
import { useFullApp } from "../../platform/app.ts";
import { downloadBackup, restoreFile } from "../../platform/backup-file.ts";
import { THEMES } from "../../platform/settings.ts";
import { Choice } from "../../ui/choice.tsx";
import { Button, SettingSwitch } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { NameField } from "../challenges/fields.tsx";
import { useOutbox } from "../standings/posting.ts";
import { DeleteFromServer, Devices } from "../sync/devices.tsx";
import { EraseDialog } from "../sync/erase-dialog.tsx";
import { useSync } from "../sync/sync.ts";

export function SettingsPanel(): VNode {
  const { site, text, settings } = useFullApp();
  return (
    <div class="stack">
      <Choice
        label={text.panels.theme}
        options={THEMES}
        value={settings.value.theme}
        nameOf={(theme) => text.panels.themes[theme]}
        onChoose={(theme) => settings.change({ theme })}
      />
      <SettingSwitch name="highContrast" label={text.panels.highContrast} />
      <SettingSwitch name="sound" label={text.panels.sound} note={text.panels.soundNote} />
      <SettingSwitch
        name="relaxed"
        label={text.panels.relaxed}
        note={
          site.apiRoot ? `${text.panels.relaxedNote} ${text.panels.relaxedOnline}` : text.panels.relaxedNote
        }
      />
      <SettingSwitch name="marks" label={text.panels.marks} note={text.panels.marksNote} />
      <NameField />
      {site.apiRoot && (
        <SettingSwitch name="posting" label={text.panels.posting} note={text.panels.postingNote} />
      )}
      {site.apiRoot && <DeleteFromServer />}
      {site.apiRoot && <Devices />}
      <YourGames />
    </div>
  );
}

function YourGames(): VNode {
  const app = useFullApp();
  const { site, text, settings } = app;
  const outbox = useOutbox();
  const sync = useSync();
  const [outcome, setOutcome] = useState("");
  const [asking, setAsking] = useState(false);
  const erase = (confirmed: boolean): void => {
    setAsking(false);
    if (!confirmed) return;
    sync.eraseHere();
    setOutcome(text.panels.erased);
  };
  const isKept = site.apiRoot && (settings.value.posting || sync.isLinked());
  const restore = async (file: File): Promise<string> => {
    try {
      const restored = await restoreFile(app, file);
      if (sync.syncer.state && restored.added + restored.updated > 0) void sync.syncer.sendAll();
      if (site.apiRoot) void sync.keepUp();
      void outbox.send();
      return text.panels.restored(restored);
    } catch (error) {
      return text.panels.notRestored(
        file.name,
        error instanceof InputError ? text.explain(error) : text.panels.unreadable,
      );
    }
  };
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (outcome && status.current?.scrollIntoView()), [outcome]);
  const Question = site.apiRoot ? EraseDialog : Confirm;
  return (
    <section class="stack erasing" aria-label={text.panels.yourGames}>
      <h3>{text.panels.yourGames}</h3>
      <p class="muted">
        {isKept ? text.panels.restoringAdds : `${text.panels.keptHere} ${text.panels.restoringAdds}`}
      </p>
      <div class="actions">
        <Button label={text.panels.backUp} onPress={() => downloadBackup(app)} />
        <label class="button file-button">
          <span>{text.panels.restore}</span>
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) setOutcome(await restore(file));
              // The input is emptied, or choosing the same file again would not count as a change.
              input.value = "";
            }}
          />
        </label>
        <Button label={text.panels.eraseAll} onPress={() => setAsking(true)} />
      </div>
      <p role="status" ref={status}>
        {outcome}
      </p>
      {asking && (
        <Question
          title={text.panels.eraseQuestion}
          text={text.panels.eraseWarning}
          yes={text.panels.erase}
          no={text.panels.cancel}
          onAnswer={erase}
        />
      )}
    </section>
  );
}
