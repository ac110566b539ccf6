/** Deals a daily in its own edition, as text. */
import { InputError } from "../core/input-error.ts";
import { findEdition } from "../languages/editions.ts";
import { lexiconFor } from "../languages/load.ts";
import { dailyOf } from "../play/deal.ts";
import type { DailyId } from "../play/puzzle.ts";
import type { SiteEditions } from "../site/languages.ts";
import { showDaily } from "./show.ts";
import type { Task } from "./task.ts";

export interface Dealing {
  readonly editions: SiteEditions;
  /** The whole puzzle, rather than its board for people. */
  readonly json?: true | undefined;
}

export interface Dealt {
  readonly id: DailyId;
  /** Missing if the word list makes no such puzzle on that day, and then `failure` says why. */
  readonly text?: string;
  readonly failure?: string;
  readonly unkept?: readonly string[] | undefined;
}

const dealTask: Task<Dealing, readonly DailyId[], Dealt[]> = {
  module: import.meta.url,
  prepare({ editions, json }) {
    const deal = async (id: DailyId): Promise<Dealt> => {
      try {
        const edition = findEdition(editions, { language: editions[0].language.code, ...id }) ?? editions[0];
        const puzzle = dailyOf(edition, await lexiconFor(edition), id);
        return { id, text: json ? JSON.stringify(puzzle) : showDaily(puzzle), unkept: puzzle.unkept };
      } catch (error) {
        if (!(error instanceof InputError && error.fault?.code === "no-puzzle")) throw error;
        return { id, failure: error.message };
      }
    };
    return (ids) => Promise.all(ids.map(deal));
  },
};
export default dealTask;
