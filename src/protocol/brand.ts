/** A host may publish the site under names of their own. */
import type { Game } from "../play/game.ts";

export type Names = Readonly<Record<"site" | Game, string>>;

/** A page learns only what the host has set. */
export interface BrandConfig {
  readonly names?: Names | undefined;
  /** The address is a path from the site's root, or in the single file the picture itself. */
  readonly logo?: { readonly src: string; readonly width: number; readonly height: number } | undefined;
  readonly contact?: string | undefined;
}

export const OWN_NAMES: Names = { site: "Wordgrid", cheatle: "Cheatle", griddle: "Griddle" };

/** Puts a host's names into text of ours that no catalogue could give them to. One pass leaves "Cheatle Plus" whole. */
export function withNames(text: string, names: Names, write: (name: string) => string = String): string {
  return text.replace(/\b(?:Wordgrid|Cheatle|Griddle)\b/g, (name) =>
    write(name === OWN_NAMES.site ? names.site : names[name.toLowerCase() as Game]),
  );
}
