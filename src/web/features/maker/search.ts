/** Keeps the boards in step with the words as they are typed. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { BoardOfWords } from "../../../cheatle/make/boards.ts";
import { InputError } from "../../../core/input-error.ts";
import { newestOf } from "../../../languages/editions.ts";
import { type FullApp, useFullApp } from "../../platform/app.ts";

export interface Search {
  /** These boards are the latest found. While the search is `busy`, they are for earlier words. */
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
  const app = useFullApp();
  const attempt = useSignal(0);
  const key = [attempt.value, app.dictionary.language.code, seed, ...words].join(" ");
  const found = useSignal<Found>({ key: "", boards: [] });
  /** The worker does one search at a time, so words that are typed over meanwhile are never searched for. */
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let isWanted = words.length > 0;
    const run = async (): Promise<void> => {
      const outcome = isWanted && (await search(app, words, `${seed}`));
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

async function search(
  { text, dictionary, loader }: FullApp,
  words: readonly string[],
  seed: string,
): Promise<Omit<Found, "key">> {
  try {
    return { boards: await loader.askWorker({ edition: newestOf(dictionary.editions), make: words, seed }) };
  } catch (error) {
    return { boards: [], problem: error instanceof InputError ? text.explain(error) : text.shell.offline };
  }
}
