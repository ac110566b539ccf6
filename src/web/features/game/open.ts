/** A game's page opens what its address asks for: a daily, a practice board, a typed board or a made puzzle. */
import { InputError } from "../../../core/input-error.ts";
import type { Game, Puzzle } from "../../../play/game.ts";
import { type Daily, withoutWords } from "../../../play/puzzle.ts";
import type { App } from "../../platform/app.ts";
import type { Route } from "../../platform/router.ts";
import { CHALLENGES_KEY } from "../../platform/store.ts";
import type { SoloSession } from "../../session/session.ts";
import { onDemand, UNSEEN } from "../../ui/on-demand.tsx";
import type { PuzzleRequest } from "../../workers/requests.ts";
import { noteDealt } from "../puzzles/dealt.ts";
import { openDaily } from "../puzzles/open-daily.ts";
import { openSession } from "../puzzles/open-session.ts";
import { boardParams, requestFor } from "../puzzles/request.ts";

export type MadeOpener = (params: URLSearchParams) => Promise<SoloSession>;

/** An address opens a game, a solved board or a problem. */
export interface Opened {
  readonly session?: SoloSession;
  readonly hasBanner?: boolean;
  /** This is the site's own daily, if the game is a save on another board. */
  readonly instead?: Daily | undefined;
  readonly solved?: Puzzle;
  readonly problem?: string;
}

export const Banner = onDemand(async () => (await import("./banner.tsx")).Banner, UNSEEN);

export async function openAddress(
  app: App,
  game: Game,
  asked: Route,
  openMade?: MadeOpener,
): Promise<Opened> {
  const { text, store, settings, dictionary, router, today, rest } = app;
  try {
    const params = new URLSearchParams(asked.query);
    if (params.has("made") && openMade) return { session: await openMade(params) };
    const day = asked.day ?? today.peek();
    const request = requestFor(app, game, params, day);
    const { puzzle: whole, instead } = await openRequest(app, request, params).catch((error: InputError) => {
      // A host's list may make no puzzle of the day's size.
      if (!["no-word-of-size", "no-puzzle"].includes(error.fault?.code ?? "")) throw error;
      return openRequest(app, requestFor(app, game, params, day, settings.peek().size), params);
    });
    const puzzle = withoutWords(whole, dictionary.withheld);
    if (puzzle.words.length === 0) return { problem: text.shell.noWords };
    if (params.has("solved") && "solve" in request) return { solved: puzzle };
    // A practice game's address names its board, so that a reload or a friend gets the same one.
    if ("practice" in request && router.route.peek() === asked)
      router.changeEntry({}, router.queryOf(boardParams(puzzle)));
    if ("practice" in request || params.has("dealt")) noteDealt(store, puzzle.board);
    const hasBanner = Boolean(
      instead || puzzle.unkept || location.hash || store.get(CHALLENGES_KEY)?.includes(puzzle.board),
    );
    // The game waits for its banner, which would otherwise push down a board that is already shown.
    if (hasBanner) await Promise.all([Banner.preload(), rest.start()]);
    return { hasBanner, instead, session: openSession(app, whole, params.get("again")) };
  } catch (error) {
    if (error instanceof InputError) {
      const later = error.fault && (await rest.start());
      return { problem: typeof later === "object" ? later.app.text.explain(error) : error.message };
    }
    reportError(error);
    return { problem: text.shell.offline };
  }
}

async function openRequest(
  app: App,
  request: PuzzleRequest,
  params: URLSearchParams,
): Promise<{ puzzle: Puzzle; instead?: Daily | undefined }> {
  if ("daily" in request) return openDaily(app, request.daily, Number(params.get("edition")) || undefined);
  if ("practice" in request) return { puzzle: await app.loader.load(request) };
  const { openTypedBoard } = await import("./open-typed.ts");
  return { puzzle: await openTypedBoard(app, request.solve, request.board, params) };
}
