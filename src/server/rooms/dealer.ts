/** Checks what a host asks to play, and has each round's puzzle dealt. */

import { randomUUID } from "node:crypto";
import pLimit from "p-limit";
import { utcDay } from "../../core/day.ts";
import { InputError, quote } from "../../core/input-error.ts";
import { wordPattern } from "../../core/text.ts";
import { loadLabels } from "../../languages/built-in.ts";
import { type Edition, findEdition } from "../../languages/editions.ts";
import { withWords } from "../../languages/load.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { recordOf } from "../../play/game.ts";
import { chosenSize, kindAt } from "../../play/puzzle.ts";
import { parseMadeCode } from "../../protocol/made.ts";
import type { Plan } from "../../protocol/rooms.ts";
import { Thread } from "../thread.ts";
import type { RoundPuzzle, UnfitWords } from "./deal.ts";
import type { RoundReply, RoundRequest } from "./deal-thread.ts";
import { refusal, type Schedule } from "./rooms.ts";

/** The thread holds a lexicon of its own, and a round lasts far longer than starting it again. */
const IDLE_MS = 5000;

export class Dealer {
  private readonly editions: readonly Edition[];
  private readonly thread = new Thread<RoundRequest, RoundReply>("rooms/deal-thread", undefined);
  private readonly inTurn = pLimit(1);
  private idle: NodeJS.Timeout | undefined;

  constructor(editions: readonly Edition[]) {
    this.editions = editions;
  }

  /** Throws an `InputError` or a `Problem` for a plan that cannot be played here. */
  async schedule(plan: Plan, asked: string | undefined): Promise<Schedule & { readonly language: string }> {
    const { game, size, seconds } = plan;
    const { sizes, usualSize, title } = recordOf(plan);
    if (!sizes && size !== undefined && size !== usualSize)
      throw new InputError(`size: ${title} has no sizes`);
    const set = plan.made === undefined ? undefined : parseMadeCode(plan.made);
    const language = asked ?? set?.language ?? DEFAULT_LANGUAGE;
    const { alphabet } = this.editionOf(language).language;

    if (set) {
      if (sizes) throw new InputError("made: a made puzzle is a Cheatle");
      const inAlphabet = set.boards.every(({ board }) =>
        wordPattern(alphabet).test(board.replaceAll("/", "")),
      );
      if (set.language !== language || !inAlphabet)
        throw refusal(409, "no-language", "the made puzzle is not in the room's language");
    }
    const made = set && { title: set.title, board: 1, boards: set.boards.length };
    // The room's clock takes the place of the maker's.
    const timed = set && { ...set, seconds: 0 };
    return { language, next: { game, size: chosenSize(kindAt(game, size)), seconds, made }, set: timed };
  }

  async deal(language: string, { next, set }: Schedule): Promise<RoundPuzzle> {
    const order =
      set && next.made
        ? { set, index: next.made.board - 1 }
        : { kind: kindAt(next.game, next.size), seed: randomUUID() };
    const request = {
      edition: await withWords(this.editionOf(language)),
      unfit: await unfitWordsOf(language),
      order,
    };
    const reply = await this.inTurn(async () => {
      clearTimeout(this.idle);
      return this.thread.ask(request).finally(() => {
        this.idle = setTimeout(() => this.thread.stop(), IDLE_MS).unref();
      });
    });
    if ("refusal" in reply) throw refusal(409, "no-puzzle", reply.refusal);
    return reply.puzzle;
  }

  close(): Promise<void> {
    return this.thread.stop();
  }

  private editionOf(language: string): Edition {
    const edition = findEdition(this.editions, { language, day: utcDay(Date.now()) });
    if (!edition) throw refusal(409, "no-language", `this server has no language ${quote(language)}`);
    return edition;
  }
}

async function unfitWordsOf(language: string): Promise<UnfitWords> {
  const { slurs, blockedSlurs, coarse } = await loadLabels(language);
  return { slurs: new Set(`${slurs} ${blockedSlurs}`.split(" ")), coarse: new Set(coarse.split(" ")) };
}
