/**
 * Every word on screen. The files beside this one hold the English, in parts, so that a page fetches only what it
 * shows. Their shapes are the type of a translation: one that lacks a message, or takes other values, does not compile.
 */
import type { challengeText } from "./challenge.ts";
import type { cheatleText } from "./cheatle.ts";
import type { coachText } from "./coach.ts";
import type { documentText } from "./documents.ts";
import type { endingText } from "./ending.ts";
import type { friendsText } from "./friends.ts";
import type { griddleText } from "./griddle.ts";
import type { lessonText } from "./lessons.ts";
import { type FaultTexts, replaceParts } from "./locale.ts";
import type { panelText } from "./panels.ts";
import type { placeText } from "./places.ts";
import type { shellText } from "./shell.ts";
import type { syncText } from "./sync.ts";

export type Catalogue = {
  readonly documents: typeof documentText;
  readonly shell: typeof shellText;
  readonly places: typeof placeText;
  readonly cheatle: typeof cheatleText;
  readonly griddle: typeof griddleText;
  readonly lessons: typeof lessonText;
  readonly ending: typeof endingText;
  readonly coach: typeof coachText;
  readonly panels: typeof panelText;
  readonly sync: typeof syncText;
  readonly friends: typeof friendsText;
  readonly challenge: typeof challengeText;
  readonly faults: FaultTexts;
};

/** To be called before the page is drawn. */
export function translate(locale: string, catalogue: Catalogue): void {
  replaceParts(locale, catalogue);
}
