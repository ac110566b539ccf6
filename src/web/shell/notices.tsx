import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { shellText } from "../messages/shell.ts";
import { Button, ICONS } from "./controls.tsx";

interface Action {
  readonly label: string;
  run(): void;
}

interface Notice {
  readonly id: string;
  readonly text: string;
  readonly action: Action | undefined;
}

const notices = signal<readonly Notice[]>([]);

/** Shows a line above the page until it is dismissed. A notice replaces any other with its id. */
export function notify(id: string, text: string, action?: Action): void {
  notices.value = [...notices.peek().filter((notice) => notice.id !== id), { id, text, action }];
}

export function dismiss(id: string): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

export function Notices(): VNode {
  return (
    <aside aria-live="polite" aria-label={shellText.notices}>
      {notices.value.map(({ id, text, action }) => (
        <div class="notice" key={id}>
          <p>{text}</p>
          {action && <Button label={action.label} class="quiet" onPress={action.run} />}
          <Button icon={ICONS.close} label={shellText.dismiss} onPress={() => dismiss(id)} />
        </div>
      ))}
    </aside>
  );
}
