/** Catalogues and views take the names of the site and its games from here, as a host may have changed them. */
import { chosenSize, type Kind } from "../../play/puzzle.ts";
import { type Names, OWN_NAMES } from "../../protocol/brand.ts";
import type { SiteConfig } from "../../protocol/site.ts";

/** The build and the tests read the catalogues too, with no page and without the DOM's types. */
const { document } = globalThis as { document?: { querySelector(tag: string): { content: string } | null } };

/** The host's choices are written into the head of each page. */
export function configInPage(): SiteConfig {
  return JSON.parse(document?.querySelector('meta[name="wordgrid"]')?.content ?? "{}");
}

export const NAMES: Names = configInPage().names ?? OWN_NAMES;

/** Gives a game's name with its size, if it has several: "Griddle 5×5". */
export function kindName(kind: Kind): string {
  const size = chosenSize(kind);
  return NAMES[kind.game] + (size ? ` ${size}×${size}` : "");
}
