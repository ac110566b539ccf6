/** Turns a host's names, colour and logo into the styles and pictures that replace our own. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type BrandConfig, type Names, withNames } from "../../protocol/brand.ts";
import { tag } from "../head.ts";
import { paletteOf, paletteStyles } from "./palette.ts";
import { icon, pageLogo, preview, readMark } from "./pictures.ts";

export interface BrandChoices {
  readonly names: Names;
  /** The colour is written as `#rrggbb`. */
  readonly colour?: string | undefined;
  readonly logo?: Buffer | undefined;
}

export interface Brand {
  readonly config: BrandConfig;
  /** Each file's path from the site's root. Some take the place of ours. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The path of the styles among the files. */
  readonly styles: string;
  /** Puts the brand's names, colours and pictures into text of ours. `write` escapes a name for that kind of text. */
  apply(text: string, write: (name: string) => string): string;
}

/** What a host's site file adds to a site. */
export interface Publisher {
  readonly brand?: Brand | undefined;
  readonly contact?: string | undefined;
}

/** The pages' heads, the manifest and our icon spell these colours out. */
const OWN_COLOURS = {
  light: "#f8f3e8",
  dark: "#191714",
  line: "#ddd2bc",
  accent: "#b8400f",
  second: "#0d6e68",
};
const OWN_INK = "#26211b";

const packaged = (path: string): string =>
  readFileSync(new URL(`../../../dist/${path}`, import.meta.url), "utf8");
const stampOf = (...contents: Buffer[]): string =>
  createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 8);

export async function makeBrand({ names, colour, logo }: BrandChoices): Promise<Brand> {
  const palette = colour === undefined ? undefined : paletteOf(colour);
  const colours = palette
    ? {
        light: palette.light.paper,
        dark: palette.dark.paper,
        line: palette.light.line,
        accent: palette.light.accent,
        second: palette.dark.accent,
      }
    : OWN_COLOURS;
  const swaps = new Map(
    Object.entries(OWN_COLOURS).map(([use, own]) => [own, colours[use as keyof typeof colours]]),
  );
  const recolour = (text: string): string => text.replace(/#[\da-f]{6}\b/g, (own) => swaps.get(own) ?? own);

  const mark = await readMark(logo ?? Buffer.from(recolour(packaged("pages/icon.svg"))), colours);
  const shown = await pageLogo(mark);
  const games = `${names.cheatle} · ${names.griddle}`;
  const lines = [
    { text: names.site, colour: palette?.light.ink ?? OWN_INK, points: names.site.length > 18 ? 64 : 96 },
    { text: games, colour: colours.accent, points: games.length > 45 ? 28 : 40 },
  ];
  const small = await icon(mark, 192, false);
  const pictures = new Map([
    ["icon-192.png", small],
    ["icon-512.png", await icon(mark, 512, true)],
    ["preview.png", await preview(shown, lines, colours.light)],
  ]);
  const embedded = `data:image/png;base64,${small.toString("base64")}`;
  const svg = tag`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" href="${embedded}"/></svg>`;

  const sizes = `:root{--name-length:${[...names.site].length};--game-length:${Math.max([...names.cheatle].length, [...names.griddle].length)}}\n`;
  const css = Buffer.from(packaged("brand/styles.css") + sizes + (palette ? paletteStyles(palette) : ""));
  const styles = `assets/site-${stampOf(css)}.css`;
  const src = `assets/logo-${stampOf(shown.data)}.png`;
  const files = new Map([...pictures, ["icon.svg", Buffer.from(svg)], [styles, css]]);
  if (logo) files.set(src, shown.data);

  // Browsers and chat apps keep a picture for as long as its address stays the same.
  const stamp = stampOf(...pictures.values());
  const restamp = (text: string): string =>
    text.replaceAll("icon.svg", "icon-192.png").replace(/\b(icon-\d+|preview)\.png/g, `$&?${stamp}`);
  const { width, height } = shown.info;
  return {
    config: { names, logo: logo && { src, width, height } },
    files,
    styles,
    // The names go in last, so that nothing in them is taken for a colour or a file.
    apply: (text, write) => withNames(restamp(recolour(text)), names, write),
  };
}
