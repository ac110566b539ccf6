/** Backing up, restoring and erasing. */
import { batch, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { InputError } from "../../core/input-error.ts";
import { plural } from "../../core/text.ts";
import { checkBackupSize, restoreBackup } from "../../saves/backup.ts";
import { eraseAll } from "../../saves/store.ts";
import { Confirm } from "../shell/dialog.tsx";
import { downloadBackup } from "../storage/backup-file.ts";
import { store } from "../storage/store.ts";

async function restore(file: File): Promise<string> {
  try {
    checkBackupSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { added, alreadyHere } = batch(() => restoreBackup(store, bytes));
    return `Restored ${plural(added, "game")}${alreadyHere > 0 ? `; ${alreadyHere} already here` : ""}.`;
  } catch (error) {
    const cause = error instanceof InputError ? error.message : "it could not be read";
    return `${file.name} was not restored: ${cause}. Nothing has changed.`;
  }
}

export function YourGames(): VNode {
  const outcome = useSignal("");
  const confirming = useSignal(false);
  const erase = (confirmed: boolean): void => {
    confirming.value = false;
    if (!confirmed) return;
    batch(() => eraseAll(store));
    outcome.value = "Everything is erased.";
  };
  return (
    <section class="stack" aria-label="Your games">
      <h3>Your games</h3>
      <p class="muted">They are kept in this browser only. Restoring adds a backup's games to those here.</p>
      <div class="actions">
        <button type="button" class="button" onClick={downloadBackup}>
          Back up
        </button>
        <label class="button file-button">
          Restore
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
        <button
          type="button"
          class="button"
          onClick={() => {
            confirming.value = true;
          }}
        >
          Erase all
        </button>
      </div>
      <p role="status">{outcome}</p>
      {confirming.value && (
        <Confirm title="Erase everything?" yes="Erase everything" no="Cancel" onAnswer={erase}>
          All games, streaks and settings in this browser will be gone. Only a backup can bring the games
          back.
        </Confirm>
      )}
    </section>
  );
}
