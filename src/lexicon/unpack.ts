import { fingerprint } from "../core/fingerprint.ts";
import { InputError } from "../core/input-error.ts";
import { FAMILIAR, type Lexicon, LONGEST_WORD, letterAt, ROOT, WORD } from "./lexicon.ts";
import { FAMILIAR_OFFSET, MAGIC, PACKED_VERSION, packWords } from "./pack.ts";

const CODE_OF_0 = 48;
const CODE_OF_CAPITAL_A = 65;

/** Builds a lexicon from lower-case words, in any order. Without a familiar list, every word is familiar. */
export function buildLexicon(words: Iterable<string>, familiar?: Iterable<string>): Lexicon {
  return unpackLexicon(packWords(words, familiar));
}

/** Builds the tree straight from the packed text, in two passes and with no string made for any word. */
export function unpackLexicon(packed: string): Lexicon {
  const bodyStart = packed.indexOf("\n") + 1;
  const [magic, version, id] = packed.slice(0, bodyStart).trim().split(" ");
  if (magic !== MAGIC) throw new InputError("this is not a packed lexicon");
  if (version !== String(PACKED_VERSION)) throw new InputError("the packed lexicon needs a newer Wordgrid");
  const body = packed.slice(bodyStart);
  if (fingerprint(body) !== id) throw new InputError("the packed lexicon is damaged");
  return { id, ...growTree(body, levelStarts(body)) };
}

function markerAt(body: string, index: number): number {
  const code = body.charCodeAt(index);
  return code < CODE_OF_CAPITAL_A ? code - CODE_OF_0 : code - CODE_OF_CAPITAL_A + 10;
}

/** The number of the first node at each depth. The last is one past the deepest level: the node count. */
function levelStarts(body: string): Int32Array {
  const starts = new Int32Array(LONGEST_WORD + 2);
  let depth = 0;
  for (let index = 0; index < body.length; index++) {
    if (letterAt(body, index) < 0) depth -= markerAt(body, index) % FAMILIAR_OFFSET;
    else (starts[++depth + 1] as number)++;
  }
  starts[1] = 1;
  for (let level = 2; level < starts.length; level++)
    (starts[level] as number) += starts[level - 1] as number;
  return starts;
}

/** Sorted words reach each level's nodes in order, so every level is filled from left to right. */
function growTree(body: string, nextNode: Int32Array): Pick<Lexicon, "size" | "tree"> {
  const tree = new Int32Array(2 * (nextNode[LONGEST_WORD + 1] as number));
  const path = new Int32Array(LONGEST_WORD + 1).fill(ROOT);
  tree[2 * ROOT + 1] = nextNode[1] as number;
  let size = 0;
  let depth = 0;
  for (let index = 0; index < body.length; size++) {
    const marker = markerAt(body, index++);
    depth -= marker % FAMILIAR_OFFSET;
    for (; index < body.length && letterAt(body, index) >= 0; index++) {
      (tree[2 * (path[depth] as number)] as number) |= 1 << letterAt(body, index);
      const node = (nextNode[++depth] as number)++;
      path[depth] = node;
      tree[2 * node + 1] = nextNode[depth + 1] as number;
    }
    (tree[2 * (path[depth] as number)] as number) |= marker < FAMILIAR_OFFSET ? WORD : WORD | FAMILIAR;
  }
  return { size, tree };
}
