/** Gives what a site file says of the site's looks and its contact, in the form that a site is assembled from. */
import { readFileSync, statSync } from "node:fs";
import { InputError } from "../../core/input-error.ts";
import { type Names, OWN_NAMES } from "../../protocol/brand.ts";
import type { Publisher } from "../../site/brand/brand.ts";
import { withFiles } from "../files.ts";
import type { SiteFile } from "./read.ts";

const LARGEST_LOGO_MB = 10;

export function namesOf(site: SiteFile | undefined): Names {
  return { ...OWN_NAMES, ...site?.settings.games, site: site?.settings.name ?? OWN_NAMES.site };
}

export async function publisherOf(site: SiteFile | undefined): Promise<Publisher> {
  if (!site) return {};
  const { name, games, colour, logo, contact } = site.settings;
  if (!(name || games || colour || logo)) return { contact };
  // The libraries that draw are loaded only now, so that any other site starts without them.
  const { makeBrand } = await import("../../site/brand/brand.ts");
  const names = namesOf(site);
  const file = logo && site.beside(logo);
  try {
    return { contact, brand: await makeBrand({ names, colour, logo: file ? readLogo(file) : undefined }) };
  } catch (error) {
    throw error instanceof InputError ? site.mistake(["logo"], `the logo ${file} ${error.message}`) : error;
  }
}

function readLogo(file: string): Buffer {
  return withFiles("cannot be read", () => {
    const stats = statSync(file);
    if (!stats.isFile()) throw new InputError("is not a file");
    if (stats.size > LARGEST_LOGO_MB * 2 ** 20) throw new InputError(`is over ${LARGEST_LOGO_MB} MB`);
    return readFileSync(file);
  });
}
