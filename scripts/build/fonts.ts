/** Cuts our two faces down to the letters of English, Spanish, French and German, and the pages' punctuation. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const subsetFont = require("subset-font") as (font: Buffer, text: string, options: object) => Promise<Buffer>;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const ACCENTED = "àáâäæçèéêëíîïñóôöœùúûüÿ";
const TEXT = `${ASCII}${ACCENTED}${ACCENTED.toUpperCase()}ßºª¿¡«»‘’“”„–…·×\u00a0`;
const FRAUNCES = "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2";
const WEIGHTS = { variationAxes: { wght: { min: 400, max: 800 } } };

/** Each file's name, its source, its letters and any more options. The sources keep two capitals in a second file. */
const CUTS: readonly (readonly [string, string, string, object])[] = [
  ["figtree", "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2", TEXT, WEIGHTS],
  [
    "figtree-capitals",
    "@fontsource-variable/figtree/files/figtree-latin-ext-wght-normal.woff2",
    "Ÿẞ",
    WEIGHTS,
  ],
  ["fraunces", FRAUNCES, TEXT, {}],
];

/** A branded site's link preview is lettered in this, as the library that draws it reads no WOFF2. */
export function previewFont(): Promise<Buffer> {
  const latin = String.fromCharCode(...Array.from({ length: 96 }, (_, index) => 160 + index));
  return subsetFont(readFileSync(require.resolve(FRAUNCES)), `${TEXT}${latin}—€™`, { targetFormat: "sfnt" });
}

export async function cutFonts(): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const [name, source, text, options] of CUTS) {
    files.set(
      name,
      await subsetFont(readFileSync(require.resolve(source)), text, { targetFormat: "woff2", ...options }),
    );
  }
  return files;
}
