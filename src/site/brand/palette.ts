/**
 * Makes both themes' colours from a host's one. Each token takes that colour's hue at a fixed luminance, and
 * contrast depends on luminance alone, so every colour reads equally well.
 */
import { clampChroma, formatHex, type Oklch, oklch, wcagLuminance } from "culori";

type Token = "paper" | "surface" | "sunken" | "line" | "edge" | "ink" | "muted" | "soft" | "accent";
export type Theme = Readonly<Record<Token, string>> & { readonly strongAccent: string };
export type Palette = Readonly<Record<"light" | "dark", Theme>>;

type Shade = readonly [luminance: number, mostChroma: number];

/** The accents have the luminance at which they begin to be readable. The strong one is for high contrast. */
const SHADES: Readonly<Record<keyof Palette, Record<keyof Theme, Shade>>> = {
  light: {
    paper: [0.93, 0.008],
    surface: [0.99, 0.003],
    sunken: [0.81, 0.016],
    line: [0.65, 0.025],
    edge: [0.21, 0.03],
    ink: [0.016, 0.02],
    muted: [0.11, 0.03],
    soft: [0.78, 0.08],
    accent: [0.128, 1],
    strongAccent: [0.06, 1],
  },
  dark: {
    paper: [0.0088, 0.012],
    surface: [0.02, 0.015],
    sunken: [0.005, 0.01],
    line: [0.045, 0.02],
    edge: [0.22, 0.03],
    ink: [0.84, 0.012],
    muted: [0.425, 0.025],
    soft: [0.036, 0.055],
    accent: [0.42, 1],
    strongAccent: [0.58, 1],
  },
};

/** A colour with less chroma than this is a grey, and a button in a middling grey would look disabled. */
const GREY = 0.02;
/** A tint has at most this share of the colour's chroma. */
const TINT = 0.4;
const HALVINGS = 20;

function withLuminance(colour: Oklch, luminance: number): string {
  const at = (l: number): Oklch => clampChroma({ ...colour, l }, "oklch");
  let [low, high] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (wcagLuminance(at(middle)) < luminance) low = middle;
    else high = middle;
  }
  return formatHex(at(low));
}

export function paletteOf(hex: string): Palette {
  const colour = oklch(hex) as Oklch;
  const theme = (shades: Record<keyof Theme, Shade>, isReadable: (limit: number) => boolean): Theme => {
    const tint = ([luminance, most]: Shade): string =>
      withLuminance({ ...colour, c: Math.min(colour.c * TINT, most) }, luminance);
    const accent = ([limit]: Shade): string =>
      isReadable(limit) ? hex : colour.c < GREY ? tint(shades.ink) : withLuminance(colour, limit);
    const tints = Object.fromEntries(Object.entries(shades).map(([token, shade]) => [token, tint(shade)]));
    return { ...(tints as Theme), accent: accent(shades.accent), strongAccent: accent(shades.strongAccent) };
  };
  const own = wcagLuminance(hex);
  return {
    light: theme(SHADES.light, (limit) => own <= limit),
    dark: theme(SHADES.dark, (limit) => own >= limit),
  };
}

/** Gives what replaces the tokens of web/ui/tokens.css. High contrast keeps its black and white. */
export function tokensOf(
  { accent, strongAccent, soft, ...neutrals }: Theme,
  isHigh: boolean,
): Record<string, string> {
  const main = isHigh ? strongAccent : accent;
  return {
    ...(isHigh ? { sunken: neutrals.sunken } : neutrals),
    ...{ accent: main, cheatle: main, griddle: main },
    ...{ "accent-soft": soft, "cheatle-soft": soft, "griddle-soft": soft },
  };
}

/** The rules spell the themes out, as `light-dark()` is too new for some browsers and no build rewrites this. */
export function paletteStyles({ light, dark }: Palette): string {
  const rules = (theme: Theme, when: string): string =>
    [false, true]
      .map((isHigh) => {
        const tokens = Object.entries(tokensOf(theme, isHigh)).map(([name, value]) => `--${name}:${value}`);
        const contrast = isHigh ? '[data-contrast="high"]' : ':not([data-contrast="high"])';
        return `:root${contrast}${when}{${tokens.join(";")}}`;
      })
      .join("\n");
  return `@media (forced-colors: none){
${rules(light, "")}
${rules(dark, '[data-theme="dark"]')}
@media (prefers-color-scheme: dark){
${rules(dark, ':not([data-theme="light"])')}
}}
`;
}
