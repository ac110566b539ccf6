import type { Limits } from "./limits.ts";
import type { Dailies } from "./puzzles/dailies.ts";
import type { Store } from "./store/store.ts";

/** Every feature makes its routes from these services. */
export interface Services {
  readonly store: Store;
  readonly limits: Limits;
  readonly dailies: Dailies;
}
