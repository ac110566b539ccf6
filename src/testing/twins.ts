/** Slow, plainly right solvers. They share no code with the real ones, which are tested against them. */
const VALUES: Readonly<Record<string, number>> = { aeinost: 1, hlr: 2, duwy: 3, bcfgmpv: 4, jkqxz: 5 };

interface Scored {
  readonly word: string;
  readonly score: number;
}

function bestFirst<Entry extends Scored>(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => b.score - a.score || a.word.localeCompare(b.word));
}

/** Every way to trace a word, as lists of cells. */
export function everyPath(board: string, word: string): number[][] {
  const tiles = board.split("/").flatMap((row, y) => Array.from(row, (letter, x) => ({ letter, x, y })));
  const extend = (path: number[], rest: string): number[][] => {
    if (rest === "") return [path];
    const last = tiles[path.at(-1) ?? -1];
    return tiles.flatMap(({ letter, x, y }, cell) => {
      const face = letter === "q" ? "qu" : letter;
      const touches = !last || (Math.abs(last.x - x) <= 1 && Math.abs(last.y - y) <= 1);
      return touches && rest.startsWith(face) && !path.includes(cell)
        ? extend([...path, cell], rest.slice(face.length))
        : [];
    });
  };
  return extend([], word);
}

export function slowCheatle(
  words: readonly string[],
  board: string,
  values: Readonly<Record<string, number>> = VALUES,
): Scored[] {
  const letters = board.replaceAll("/", "");
  const worth = (cell: number): number =>
    Object.entries(values).find(([tiles]) => tiles.includes(letters.charAt(cell)))?.[1] ?? 0;
  const possible = new RegExp(`^[${letters}u]+$`);
  return bestFirst(
    words.flatMap((word) => {
      const [path] = possible.test(word) ? everyPath(board, word) : [];
      return path && path.length <= 16
        ? [{ word, score: path.reduce((total, cell) => total + worth(cell), 0) }]
        : [];
    }),
  );
}

/** Tests each of the grid's strings against the list. */
export function slowGriddle(words: ReadonlySet<string>, board: string): (Scored & { counts: number[] })[] {
  const strings = board
    .split("/")
    .reduce(
      (beginnings, row) => beginnings.flatMap((start) => Array.from(row, (letter) => start + letter)),
      [""],
    );
  return slowGriddleScores([...new Set(strings.filter((text) => words.has(text)))]);
}

/** Scores the words that a grid holds. */
export function slowGriddleScores(found: readonly string[]): (Scored & { counts: number[] })[] {
  return bestFirst(
    found.map((word) => {
      const counts = Array.from(
        word,
        (_, row) => found.filter((other) => other.startsWith(word.slice(0, row + 1))).length,
      );
      return { word, score: counts.reduce((a, b) => a + b), counts };
    }),
  );
}

/** Whether each of a board's letters can be given a die of its own. */
export function isRoll(dice: readonly string[], letters: string): boolean {
  const cellOfDie = new Map<number, number>();
  const place = (cell: number, tried: Set<number>): boolean =>
    dice.some((faces, die) => {
      if (!faces.includes(letters.charAt(cell)) || tried.has(die)) return false;
      tried.add(die);
      const taken = cellOfDie.get(die);
      return (taken === undefined || place(taken, tried)) && Boolean(cellOfDie.set(die, cell));
    });
  return letters.length === 16 && [...letters].every((_, cell) => place(cell, new Set()));
}
