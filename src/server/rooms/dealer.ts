/** Checks what a leader asks to play, and has each round's puzzle dealt. */
import { randomUUID } from "node:crypto";
import { InputError, quote } from "../../core/input-error.ts";
import { wordPattern } from "../../core/text.ts";
import { codeOf, type Offer, type Offers, offerIn } from "../../languages/almanac.ts";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import { recordOf } from "../../play/game.ts";
import { checkLevel, chosenSize, kindAt } from "../../play/puzzle.ts";
import { parseMadeCode } from "../../protocol/made.ts";
import type { Plan } from "../../protocol/rooms.ts";
import type { DealQueue } from "../puzzles/queue.ts";
import type { RoundPuzzle } from "../puzzles/rounds.ts";
import { refusal, type Schedule } from "./rooms.ts";

export class Dealer {
  private readonly offers: Offers;
  private readonly queue: DealQueue;

  constructor(offers: Offers, queue: DealQueue) {
    this.offers = offers;
    this.queue = queue;
  }

  /** Throws an `InputError` or a `Problem` for a plan that cannot be played here. */
  async schedule(plan: Plan, asked: string | undefined): Promise<Schedule & { readonly language: string }> {
    const { game, size, seconds } = plan;
    const { sizes, usualSize, title } = recordOf(plan);
    if (!sizes && size !== undefined && size !== usualSize)
      throw new InputError(`size: ${title} has no sizes`);
    const level = checkLevel({ game, level: plan.level });
    const set = plan.made ? parseMadeCode(plan.made) : undefined;
    const language = asked ?? set?.language ?? DEFAULT_LANGUAGE;
    const { alphabet } = this.offerOf(language).editions[0].language;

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
    return {
      language,
      next: { game, size: chosenSize(kindAt(game, size)), level, seconds, made },
      set: timed,
    };
  }

  async deal(language: string, { next, set }: Schedule): Promise<RoundPuzzle> {
    const order =
      set && next.made
        ? { set, index: next.made.board - 1 }
        : { kind: { ...kindAt(next.game, next.size), level: next.level }, seed: randomUUID() };
    const reply = await this.queue.deal({ language: codeOf(this.offerOf(language)), order });
    if ("refusal" in reply) throw refusal(409, "no-puzzle", reply.refusal);
    return JSON.parse(reply.json) as RoundPuzzle;
  }

  private offerOf(language: string): Offer {
    const offer = offerIn(this.offers, language);
    if (!offer) throw refusal(409, "no-language", `this server has no language ${quote(language)}`);
    return offer;
  }
}
