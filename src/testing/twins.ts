/** Slow, plainly right solvers. They share no code with the real ones, which are tested against them. */
const VALUES: Readonly<Record<string, number>> = { aeinost: 1, hlr: 2, duwy: 3, bcfgmpv: 4, jkqxz: 5 };

interface Scored {
  readonly word: string;
  readonly score: number;
}

function bestFirst<Entry extends Scored>(entries: Entry[]): Entry[] {
  return entries.sort((a, b) => b.score - a.score || a.word.localeCompare(b.word));
}

/** Gives every way to trace a word, as lists of cells. */
export function everyPath(board: string, word: string): number[][] {
  const [letters, width] = [board.replaceAll("/", ""), board.indexOf("/")];
  const touch = (a: number, b: number): boolean =>
    Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
  const paths: number[][] = [];
  const extend = (path: number[], rest: string): void => {
    if (rest === "") paths.push(path);
    for (let cell = 0; cell < letters.length; cell++) {
      const face = letters[cell] === "q" ? "qu" : letters.charAt(cell);
      if (rest.startsWith(face) && !path.includes(cell) && touch(path.at(-1) ?? cell, cell))
        extend([...path, cell], rest.slice(face.length));
    }
  };
  extend([], word);
  return paths;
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
    words
      .filter((word) => possible.test(word))
      .flatMap((word) => {
        const [path] = everyPath(board, word);
        return path && path.length <= 16
          ? [{ word, score: path.reduce((total, cell) => total + worth(cell), 0) }]
          : [];
      }),
  );
}

/** Tests each word of the list against the grid. */
export function slowGriddle(words: ReadonlySet<string>, board: string): (Scored & { counts: number[] })[] {
  const spelled = new RegExp(`^[${board.replaceAll("/", "][")}]$`);
  return slowGriddleScores([...words].filter((word) => spelled.test(word)));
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
