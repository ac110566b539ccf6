/** What the pages know of their words beside the lexicon. The single file has `embedded-word-data.ts` in its place. */
import { host } from "#host";
import { coarse } from "../../languages/coarse.generated.ts";
import type { Labels } from "../../languages/editions.ts";
import { blockedSlurs, slurs } from "../../languages/slurs.generated.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { language } from "./config.ts";

/** The slurs and coarse words of the puzzles' language. It rejects if they are out of reach. */
export async function loadPageLabels(): Promise<Labels> {
  if (language.code === DEFAULT_LANGUAGE) return { slurs, blockedSlurs, coarse };
  return host.languagePart<Labels>(language.code, "labels");
}

/** Those of the puzzles' language, and then those of everything else. */
export async function loadNotices(): Promise<string> {
  const own =
    language.code === DEFAULT_LANGUAGE
      ? undefined
      : await host.languagePart<{ text: string }>(language.code, "notices").catch(() => {});
  return `${own?.text ?? ""}\n\n${(await import("../../../data/NOTICES.txt?raw")).default}`.trim();
}
