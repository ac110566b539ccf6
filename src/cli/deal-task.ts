/** Gives dailies as text, in any thread. */
import { InputError } from "../core/input-error.ts";
import { type Offers, offerIn } from "../languages/almanac.ts";
import { almanacOf } from "../languages/built-in.ts";
import { dailyOf } from "../play/daily.ts";
import type { DailyId } from "../play/puzzle.ts";
import { showDaily } from "./show.ts";
import type { Task } from "./task.ts";

export interface Dealing {
  readonly offers: Offers;
  /** With this, the text is the whole puzzle as JSON, and not a drawing of its board. */
  readonly json?: true | undefined;
}

export interface Dealt {
  readonly id: DailyId;
  /** The text is missing if the word list makes no such puzzle on that day, and then `failure` says why. */
  readonly text?: string;
  readonly failure?: string;
  readonly unkept?: readonly string[] | undefined;
}

const dealTask: Task<Dealing, readonly DailyId[], Dealt[]> = {
  module: "deal-task.js",
  prepare({ offers, json }) {
    const deal = async (id: DailyId): Promise<Dealt> => {
      try {
        const almanac = await almanacOf(offerIn(offers, id.language) ?? offers[0]);
        const puzzle = dailyOf(almanac, id);
        return {
          id,
          text: json ? JSON.stringify(puzzle) : showDaily(puzzle, almanac.editions[0].language),
          unkept: puzzle.unkept,
        };
      } catch (error) {
        if (!(error instanceof InputError && error.fault?.code === "no-puzzle")) throw error;
        return { id, failure: error.message };
      }
    };
    return (ids) => Promise.all(ids.map(deal));
  },
};
export default dealTask;
