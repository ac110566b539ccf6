/**
 * Every word on screen. The files beside this one hold the English, in parts, so that a page fetches only what it
 * shows. Their shapes are the type of a translation: one that lacks a message, or takes other values, does not compile.
 * A translation is in `src/languages/CODE/messages`, as a file for each part and an `index.ts` that lists them.
 */
import type { challengeText } from "./challenge.ts";
import type { cheatleText } from "./cheatle.ts";
import type { coachText } from "./coach.ts";
import type { documentText } from "./documents.ts";
import type { endingText } from "./ending.ts";
import type { examples } from "./examples.ts";
import type { friendsText } from "./friends.ts";
import type { griddleText } from "./griddle.ts";
import type { lessonText } from "./lessons.ts";
import type { FaultTexts } from "./locale.ts";
import type { madeText } from "./made.ts";
import type { makeText } from "./make.ts";
import type { panelText } from "./panels.ts";
import type { placeText } from "./places.ts";
import type { roomText } from "./room.ts";
import type { shellText } from "./shell.ts";
import type { syncText } from "./sync.ts";

export type Catalogue = {
  readonly documents: typeof documentText;
  readonly shell: typeof shellText;
  readonly places: typeof placeText;
  readonly cheatle: typeof cheatleText;
  readonly griddle: typeof griddleText;
  readonly lessons: typeof lessonText;
  readonly examples: typeof examples;
  readonly ending: typeof endingText;
  readonly coach: typeof coachText;
  readonly panels: typeof panelText;
  readonly sync: typeof syncText;
  readonly friends: typeof friendsText;
  readonly challenge: typeof challengeText;
  readonly make: typeof makeText;
  readonly made: typeof madeText;
  readonly room: typeof roomText;
  readonly faults: FaultTexts;
};

/** One part of a translation. */
export type Translation<Name extends keyof Catalogue> = Catalogue[Name];
