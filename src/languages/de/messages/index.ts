import type { Translations } from "../../../web/messages/catalogue.ts";
import challenge from "./challenge.ts";
import cheatle from "./cheatle.ts";
import coach from "./coach.ts";
import documents from "./documents.ts";
import ending from "./ending.ts";
import faults from "./faults.ts";
import friends from "./friends.ts";
import griddle from "./griddle.ts";
import lessons from "./lessons.ts";
import panels from "./panels.ts";
import places from "./places.ts";
import shell from "./shell.ts";
import sync from "./sync.ts";

export default {
  challenge,
  cheatle,
  coach,
  documents,
  ending,
  faults,
  friends,
  griddle,
  lessons,
  panels,
  places,
  shell,
  sync,
} satisfies Translations;
