/** Keys that are apart from their features, so that a page can tell whether it needs that code without fetching it. */
import { KEY_PREFIX } from "../../saves/save.ts";

export const CHALLENGES_KEY = `${KEY_PREFIX}challenges`;
/** The player's groups, as last seen. Without it, pages do not ask for them. */
export const GROUPS_KEY = `${KEY_PREFIX}groups`;
