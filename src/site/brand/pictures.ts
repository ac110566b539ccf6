/** Draws a site's logo, icons and link preview. Only PNGs are published, so nothing in a host's SVG can ever run. */
import { fileURLToPath } from "node:url";
import sharp, { type OutputInfo, type Sharp } from "sharp";
import { InputError } from "../../core/input-error.ts";
import { tag } from "../head.ts";

export interface Picture {
  readonly data: Buffer;
  readonly info: OutputInfo;
}

export interface Mark extends Picture {
  /** This is the colour on which the logo can be seen, whatever lies behind. */
  readonly ground: string;
  /** The share of the logo's box that it paints. */
  readonly cover: number;
}

export interface Grounds {
  readonly light: string;
  readonly dark: string;
}

const FONT = fileURLToPath(new URL("../../../dist/brand/fraunces.ttf", import.meta.url));
/** The font has these characters. Any other would be a box on a machine with no font for it. */
const IN_FONT = /^[ -~\u00a0-\u00ffŒœ–—‘’“”„…€™]*$/;
const FORMATS = ["svg", "png", "jpeg", "webp", "gif"];
const MOST_PIXELS = 50_000_000;
const WORKING_SIZE = 1024;
const CLEAR = "#0000";
/** A logo that paints this much of its box, as a round badge does, brings its own background. */
const SOLID = 0.75;
/** A logo that is lighter than this on average, from 0 to 255, is meant for a dark background. */
const PALE = 200;

sharp.cache(false);

const drawn = (image: Sharp): Promise<Picture> => image.png().toBuffer({ resolveWithObject: true });
const fitted = ({ data }: Picture, width: number, height: number): Promise<Picture> =>
  drawn(sharp(data).resize(Math.round(width), Math.round(height), { fit: "inside" }));
const canvas = (width: number, height: number, background: string): Sharp =>
  sharp({ create: { width, height, channels: 4, background } });

function lettering(text: string, colour: string, points: number, width: number): Promise<Picture> {
  const markup = tag`<span foreground="${colour}">${text}</span>`;
  const font = `Fraunces Bold ${points}`;
  return drawn(
    sharp({
      text: { text: markup, font, fontfile: FONT, width, wrap: "word-char", align: "centre", rgba: true },
    }),
  );
}

/** Throws an `InputError` whose message follows the file's name. */
export async function readMark(file: Buffer, grounds: Grounds): Promise<Mark> {
  // Drawing a letter loads our font, so an SVG's text has one even on a machine with none.
  await lettering("a", grounds.dark, 10, 100);
  let picture: Picture;
  try {
    const image = sharp(file, { limitInputPixels: MOST_PIXELS, autoOrient: true });
    if (!FORMATS.includes((await image.metadata()).format)) throw new Error("it is of another kind");
    picture = await drawn(image.resize(WORKING_SIZE, WORKING_SIZE, { fit: "inside" }).ensureAlpha());
    // Margins that are see-through would make the logo small.
    if (!(await sharp(picture.data).stats()).isOpaque)
      picture = await drawn(sharp(picture.data).trim({ background: CLEAR, threshold: 0 }));
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw new InputError(`is not a whole SVG, PNG, JPEG, WebP or GIF of up to 50 megapixels (${cause})`);
  }

  const pixels = await sharp(picture.data).raw().toBuffer();
  let [paint, light] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    paint += alpha / 255;
    light += (alpha / 255) * (0.3 * red + 0.59 * green + 0.11 * blue);
  }
  if (paint === 0) throw new InputError("shows nothing: save it again as a plain SVG or a PNG");
  const cover = paint / (pixels.length / 4);
  return { ...picture, cover, ground: cover < SOLID && light / paint > PALE ? grounds.dark : grounds.light };
}

/** A see-through logo gets a plate, or one of the two themes would hide it. It is sharp at three times its usual size. */
export async function pageLogo(mark: Mark): Promise<Picture> {
  if (mark.cover >= SOLID) return fitted(mark, 720, 180);
  const { data, info } = await fitted(mark, 680, 140);
  const [width, height] = [info.width + 40, info.height + 40];
  const plate = `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="32" fill="${mark.ground}"/></svg>`;
  return drawn(sharp(Buffer.from(plate)).composite([{ input: data }]));
}

/** A phone may cut a maskable icon down to a circle that is four fifths as wide. */
export async function icon(mark: Mark, size: number, isMaskable: boolean): Promise<Buffer> {
  const { width, height } = mark.info;
  const inCircle = (0.8 * Math.max(width, height)) / Math.hypot(width, height);
  const side = size * (isMaskable ? inCircle : mark.cover >= SOLID ? 1 : 0.84);
  const { data } = await fitted(mark, side, side);
  return (await drawn(canvas(size, size, mark.ground).composite([{ input: data }]))).data;
}

export interface Line {
  readonly text: string;
  readonly colour: string;
  readonly points: number;
}

/** A line that the font cannot draw is left out, since a preview shows the page's title beside its picture anyway. */
export async function preview(logo: Picture, lines: readonly Line[], background: string): Promise<Buffer> {
  const [width, height, gap] = [1200, 630, 36];
  const letters = lines.filter(({ text }) => IN_FONT.test(text));
  const parts = [logo];
  for (const { text, colour, points } of letters) parts.push(await lettering(text, colour, points, 1040));
  let top = (height - parts.reduce((total, { info }) => total + info.height + gap, -gap)) / 2;
  const layers = parts.map(({ data, info }) => {
    const layer = { input: data, top: Math.round(top), left: Math.round((width - info.width) / 2) };
    top += info.height + gap;
    return layer;
  });
  return (await drawn(canvas(width, height, background).composite(layers))).data;
}
