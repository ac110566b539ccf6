/** A clock that moves only when told to, and tabs that share one storage, for tests of the session. */
import type { GameState, Puzzle } from "../play/game.ts";
import type { Clock } from "../web/session/clock.ts";
import { SafeStore, type UnsafeStorage } from "../web/session/safe-store.ts";
import { SoloSession } from "../web/session/session.ts";

export interface FakeClock extends Clock {
  /** Moves on, and runs the timers that fall due. */
  pass(milliseconds: number): Promise<void>;
}

export function fakeClock(start: string = "2026-06-10T12:00Z"): FakeClock {
  let passed = 0;
  const timers = new Set<{ readonly due: number; run(): unknown }>();
  const time = (): number => Date.parse(start) + passed;
  return {
    now: () => passed,
    time,
    today: () => new Date(time()).toISOString().slice(0, 10),
    after(milliseconds, run) {
      const timer = { due: passed + milliseconds, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(milliseconds) {
      passed += milliseconds;
      for (const timer of [...timers]) if (timer.due <= passed && timers.delete(timer)) await timer.run();
    },
  };
}

export interface Tab {
  readonly session: SoloSession;
  readonly store: SafeStore;
  /** The final state of each game that ended here, and the reason for each save set aside. */
  readonly ended: GameState[];
  readonly setAside: string[];
  /** Ends it with no warning, as a crash does. */
  kill(): void;
}

/** As in a real browser, a tab hears of another's writes only later: here, at `deliver`. */
export class FakeBrowser {
  readonly clock: FakeClock = fakeClock();
  readonly entries: Record<string, string> = {};
  /** While set, a write that adds anything is refused. */
  full = false;
  private readonly tabs = new Set<Tab>();
  private events: { readonly key: string; readonly from: SafeStore }[] = [];
  private ids = 0;

  newStore(): SafeStore {
    const methods: UnsafeStorage = {
      getItem: (key) => this.entries[key] ?? null,
      removeItem: (key) => void delete this.entries[key],
      setItem: (key, value) => {
        if (this.full && value.length > (this.entries[key]?.length ?? 0))
          throw new Error("QuotaExceededError");
        if (this.entries[key] !== value) this.events.push({ key, from: store });
        this.entries[key] = value;
      },
    };
    // Like localStorage, it has the entries as its own keys.
    const store: SafeStore = new SafeStore(() => Object.assign(Object.create(methods), this.entries));
    return store;
  }

  open(puzzle: Puzzle, withheld: readonly string[] = []): Tab {
    const [store, ended, setAside] = [this.newStore(), [] as GameState[], [] as string[]];
    const session = new SoloSession(puzzle, {
      clock: this.clock,
      store,
      withheld: new Set(withheld),
      newId: () => `${++this.ids}`,
      onEnd: (state) => ended.push(state),
      onSetAside: (reason) => setAside.push(reason),
    });
    const tab: Tab = { session, store, ended, setAside, kill: () => this.tabs.delete(tab) };
    this.tabs.add(tab);
    return tab;
  }

  deliver(): void {
    for (let event = this.events.shift(); event; event = this.events.shift()) {
      for (const { store, session } of this.tabs) {
        if (store === event.from) continue;
        store.writtenElsewhere(event.key);
        session.storeChanged(event.key);
      }
    }
  }

  /** Lets time go by as a page sees it, with five ticks a second. */
  async play(milliseconds: number): Promise<void> {
    for (let left = milliseconds; left > 0; left -= 200) {
      await this.clock.pass(Math.min(left, 200));
      this.deliver();
      for (const { session } of this.tabs) session.tick();
    }
    this.deliver();
  }
}
