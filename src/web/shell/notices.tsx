import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { IconButton } from "./icon.tsx";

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
    <aside aria-live="polite" aria-label="Notices">
      {notices.value.map(({ id, text, action }) => (
        <div class="notice" key={id}>
          <p>{text}</p>
          {action && (
            <button type="button" class="link" onClick={action.run}>
              {action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onPress={() => dismiss(id)} />
        </div>
      ))}
    </aside>
  );
}
