import { type ReadonlySignal, signal } from "@preact/signals";

interface Notice {
  readonly id: string;
  readonly words: string;
  readonly action?: { readonly label: string; run(): void };
}

/** A notice is a line above the page that stays until it is dismissed. It replaces any other with its id. */
export interface Notices {
  readonly list: ReadonlySignal<readonly Notice[]>;
  show(id: string, words: string, action?: Notice["action"]): void;
  dismiss(id: string): void;
}

export function createNotices(): Notices {
  const list = signal<readonly Notice[]>([]);
  const others = (id: string): Notice[] => list.peek().filter((notice) => notice.id !== id);
  return {
    list,
    show(id, words, action) {
      list.value = [...others(id), { id, words, action }];
    },
    dismiss(id) {
      list.value = others(id);
    },
  };
}
