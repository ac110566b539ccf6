import type { Catalogue } from "../../../web/messages/catalogue.ts";
import challenge from "./challenge.ts";
import cheatle from "./cheatle.ts";
import coach from "./coach.ts";
import documents from "./documents.ts";
import ending from "./ending.ts";
import examples from "./examples.ts";
import faults from "./faults.ts";
import friends from "./friends.ts";
import griddle from "./griddle.ts";
import lessons from "./lessons.ts";
import made from "./made.ts";
import make from "./make.ts";
import panels from "./panels.ts";
import places from "./places.ts";
import room from "./room.ts";
import shell from "./shell.ts";
import sync from "./sync.ts";

export default {
  challenge,
  cheatle,
  coach,
  documents,
  ending,
  examples,
  faults,
  friends,
  griddle,
  lessons,
  made,
  make,
  panels,
  places,
  room,
  shell,
  sync,
} satisfies Catalogue;
