/** Keeps the boards in step with the words as they are typed. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { BoardOfWords } from "../../cheatle/make/boards.ts";
import { InputError } from "../../core/input-error.ts";
import { newestOf } from "../../languages/editions.ts";
import { askWorker } from "../game/load-puzzle.ts";
import { editions } from "../host/config.ts";
import { explain } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";

export interface Search {
  /** The latest found. While `busy`, they are for earlier words. */
  readonly boards: readonly BoardOfWords[];
  readonly busy: boolean;
  readonly problem: string | undefined;
  retry(): void;
}

interface Found {
  readonly key: string;
  readonly boards: readonly BoardOfWords[];
  readonly problem?: string;
}

const TYPING_PAUSE_MS = 250;

export function useSearch(words: readonly string[], seed: number): Search {
  const attempt = useSignal(0);
  const key = [attempt.value, seed, ...words].join(" ");
  const found = useSignal<Found>({ key: "", boards: [] });
  /** The worker does one search at a time, so words that are typed over meanwhile are never searched for. */
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let isWanted = words.length > 0;
    const run = async (): Promise<void> => {
      const outcome = isWanted && (await search(words, `${seed}`));
      if (outcome && isWanted) found.value = { key, ...outcome };
    };
    const timer = setTimeout(() => {
      queue.current = queue.current.then(run);
    }, TYPING_PAUSE_MS);
    if (!isWanted) found.value = { key, boards: [] };
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  const busy = words.length > 0 && found.value.key !== key;
  return {
    boards: words.length > 0 ? found.value.boards : [],
    busy,
    problem: busy ? undefined : found.value.problem,
    retry: () => attempt.value++,
  };
}

async function search(words: readonly string[], seed: string): Promise<Omit<Found, "key">> {
  try {
    return { boards: await askWorker({ edition: newestOf(editions), make: words, seed }) };
  } catch (error) {
    return { boards: [], problem: error instanceof InputError ? explain(error) : shellText.offline };
  }
}
