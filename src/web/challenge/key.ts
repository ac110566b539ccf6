import { KEY_PREFIX } from "../../saves/save.ts";

/** Apart from the inbox, so that a page can tell whether it needs that code without fetching it. */
export const CHALLENGES_KEY = `${KEY_PREFIX}challenges`;
