/** Finds the slips of someone new to YAML, and words them plainly. */
import { type Document, type ErrorCode, isPair, isScalar, visit } from "yaml";

export interface Slip {
  readonly offset: number;
  readonly message: string;
}

const USE_QUOTES = 'put it in quotes, as in title: "Day one: the start"';
const ONE_KEY_A_LINE = `each line needs a key, a colon and a space, indented like its neighbours. If the text has a colon of its own, ${USE_QUOTES}`;
const SIGN = `YAML gives the sign at the start of this text a meaning, so ${USE_QUOTES}`;

const PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "indent with spaces, as YAML takes no tabs",
  DUPLICATE_KEY: "this key is given twice: keep one of the two",
  MULTIPLE_DOCS: "take out this line of dashes, which begins a second document",
  BLOCK_AS_IMPLICIT_KEY: ONE_KEY_A_LINE,
  MULTILINE_IMPLICIT_KEY: ONE_KEY_A_LINE,
  BAD_INDENT: "this line is not indented like its neighbours, or a [ above it is never closed",
  BAD_SCALAR_START: SIGN,
  TAG_RESOLVE_FAILED: SIGN,
  UNEXPECTED_TOKEN: `YAML cannot read this line. Check its indent and, if its text has signs in it, ${USE_QUOTES}`,
};

/** Gives the first thing that YAML refuses, or would silently read otherwise than it was meant. */
export function firstSlip(document: Document, text: string): Slip | undefined {
  const slips = [...document.errors, ...document.warnings].map(({ code, pos, message }) => ({
    offset: pos[0],
    message: PLAIN_WORDS[code] ?? (code === "MISSING_CHAR" ? ONE_KEY_A_LINE : message),
  }));
  const fence = text.search(/^```/m);
  if (fence >= 0)
    slips.unshift({ offset: fence, message: "take out the lines of backticks, which are not YAML" });
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) slips.push({ offset: alias.range?.[0] ?? 0, message: SIGN });
    },
    Scalar(role, { type, range, value }, parents) {
      const [start = 0, end = 0] = range ?? [];
      if (type?.startsWith("QUOTE") && (end === start + 1 || text[end - 1] !== text[start]))
        slips.push({ offset: start, message: "this quote is never closed" });
      const pair = parents.at(-1);
      if (type !== "PLAIN" || role !== "value" || !isPair(pair) || !isScalar(pair.key)) return;
      // A comment has a space after its sign, unlike "#0b5fa5" in place of a value, or the end of "Issue #100".
      const cut = (value ? /^ +#\d.*/ : /^ *#\S.*/).exec(text.slice(end))?.[0];
      if (!cut) return;
      const whole = value ? `${value}${cut}` : cut.trim().replace(/\s+#.*/, "");
      const message = `YAML takes all from the # for a comment, so write ${pair.key.value}: ${JSON.stringify(whole)}`;
      slips.push({ offset: start, message });
    },
  });
  return slips.sort((a, b) => a.offset - b.offset)[0];
}
