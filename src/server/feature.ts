/** A feature is one folder, which brings all that the server does with its data. Nothing else lists what it stores. */
import type { Day } from "../core/day.ts";
import type { Offers } from "../languages/almanac.ts";
import type { Limits } from "./http/limits.ts";
import type { Routes } from "./http/route.ts";
import type { Dailies } from "./puzzles/dailies.ts";
import type { DealQueue } from "./puzzles/queue.ts";
import type { Locks } from "./store/database.ts";
import type { Migrations } from "./store/migrate.ts";
import type { Reader, Store, Writer } from "./store/store.ts";

export interface Services {
  readonly features: readonly Feature[];
  readonly store: Store;
  readonly offers: Offers;
  readonly dailies: Dailies;
  readonly queue: DealQueue;
  readonly limits: Limits;
  /** Writes a line in the host's log. */
  report(line: string): void;
}

export interface Listening {
  readonly address: string;
  /** This signal fires when the server begins to stop. */
  readonly stopping: AbortSignal;
}

/** Things are counted under a singular noun, such as `{ group: 2 }`. */
export type Counts = Readonly<Record<string, number>>;

/** Gives all that one player has to another. Its caller holds both players' locks, and those of `locksOf(from)`. */
export type Merge = (db: Writer, from: string, to: string) => Promise<void>;

/** Long work calls this for each item that it has dealt with. */
export type Step = (count?: number) => void;

/** A place is a group or a room, where players show each other nicknames. */
export interface Place {
  readonly id: string;
  readonly name?: string;
  readonly people: readonly {
    readonly player: string;
    readonly nickname: string;
    readonly likeness: string;
  }[];
}

/** The host finds, renames and closes a feature's places with these. A write holds `lockOf` the place. */
export interface Places {
  readonly noun: string;
  lockOf(id: string): string;
  /** Lists every place that is open, or only the one with this id. */
  list(db: Reader, id?: string): Promise<Place[]>;
  renamePlayer(
    db: Writer,
    id: string,
    player: string,
    name: Omit<Place["people"][number], "player">,
  ): Promise<void>;
  rename?(db: Writer, id: string, name: string): Promise<void>;
  close(db: Writer, id: string): Promise<void>;
}

export interface Feature {
  readonly migrations: Migrations;
  routes(services: Services, listening: Listening): Routes;
  /** Counts what the feature stores for a player. */
  holdings?(db: Reader, player: string): Promise<Counts>;
  /** Names the locks that merging or erasing a player needs, beside the player's own. */
  locksOf?(db: Reader, player: string): Promise<Locks>;
  /** This runs before the transaction, so it may deal puzzles, or refuse with a `Problem` while nothing has changed. */
  prepareMerge?(services: Services, from: string, to: string): Promise<Merge>;
  erase?(db: Writer, player: string): Promise<void>;
  /** This follows `erase` when the host erases a player, and deletes what that keeps for secrets that still work. */
  forget?(db: Writer, player: string): Promise<void>;
  /** This runs in the transaction that records a player's new result. */
  onResult?(db: Writer, player: string): Promise<void>;
  /** Does work that needs a puzzle dealt, which no transaction waits for. It runs after a merge or an erasure, and with each tidying. */
  catchUp?(services: Services, step?: Step): Promise<void>;
  /** Deletes what had run out by the time given, and counts it. No answer depends on this having been done. */
  tidy?(services: Services, time: number): Promise<Counts>;
  /** Drops the moves of dailies that were played before a day, and counts them. Every result stays. */
  prune?(services: Services, before: Day, step: Step): Promise<Counts>;
  readonly places?: Places;
}
