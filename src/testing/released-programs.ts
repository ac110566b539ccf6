/** Uses a build as another program would. `fixtures/programs-2` holds what release 2 answered to each of these. */
import { cheatleResult, DAY } from "./api.ts";
import { fixturePath } from "./released.ts";

const BOARD = "cats/qite/beef/rnod";
/** The 7×7 is another day's, since release 2 listed a slur on that day's, which puzzles now leave out. */
const NEXT_DAY = "2026-06-11";
const DAILIES = [
  { game: "cheatle", day: DAY },
  ...[3, 4, 5, 6].map((size) => ({ game: "griddle", size, day: DAY })),
  { game: "griddle", size: 7, day: NEXT_DAY },
];

/** Gives all that a caller can see of many calls, good and bad. */
export async function libraryAnswers(library) {
  const lexicon = await library.loadLexicon();
  const own = library.buildLexicon(["cat", "car", "cot", "bat"], ["cot"]);
  const attempt = (call) => {
    try {
      return call();
    } catch (error) {
      return { isInputError: error instanceof library.InputError, message: error.message };
    }
  };
  const playThrough = (puzzle, relaxed) => {
    // Every state holds the whole puzzle, which is among the answers already.
    const inBrief = ({ state, ...outcome }) =>
      state ? { ...outcome, state: { ...state, puzzle: state.puzzle.board } } : outcome;
    let state = library.startGame(puzzle, { relaxed });
    const words = [...puzzle.words.slice(5, 14), puzzle.words[5], { word: "zzz" }, { word: "a" }];
    const moves = [
      ...words.map(({ word }) => ({ word })),
      { hint: 0 },
      { pause: true },
      {},
      { finish: true },
    ];
    return moves.map((move, index) => {
      const outcome = library.play(state, { at: 1000 * index, ...move });
      if (outcome.ok) state = outcome.state;
      const late = library.replay(state, [{ at: 0, finish: true }]);
      return [inBrief(outcome), library.resultOf(state), inBrief(late)];
    });
  };
  const dailies = DAILIES.map((id) => library.daily(lexicon, id));
  return {
    exports: Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value])),
    lexicon: { id: own.id, size: own.size },
    words: library.listWords(own),
    dailies,
    solved: [
      library.solve(own, "griddle", "cbd/aoe/trn"),
      library.solve(own, "cheatle", BOARD, { scoring: "classic" }),
    ],
    games: dailies.slice(0, 3).flatMap((puzzle) => [playThrough(puzzle, false), playThrough(puzzle, true)]),
    mistakes: [
      () => library.parseBoard("cheatle", "CATS QUITE BEEF RNOD"),
      () => library.parseBoard("griddle", "cbd/ao/trn"),
      () => library.buildLexicon(["año"]),
      () => library.daily(lexicon, { game: "cheatle", day: "2026-02-30" }),
      () => library.deal(own, { game: "griddle", size: 7 }, "seed"),
    ].map(attempt),
  };
}

/** Runs a recorded command line, in which LIST stands for a host's untidy word list. */
export async function commandAnswer(wordgrid, line: string) {
  const args = line.split(" ").map((word) => (word === "LIST" ? fixturePath("programs-2/list.txt") : word));
  const boards = `# mine\n${BOARD}\n\nCATS QUITE BEEF RNOD\nca/t\nsers/patg/line/sers\n`;
  const { code, stdout } = await wordgrid(args, boards);
  return { code, stdout };
}

/** Sends good and bad requests, in order, to a server whose database is empty. */
export async function serverAnswers(url: string) {
  const posting = (body) => ["api/v1/results", { method: "POST", body: JSON.stringify(body) }];
  const answers = [];
  for (const [path, options] of [
    posting(cheatleResult(["warrior", "airway", "oratory", "lorry", "rotary"])),
    posting(cheatleResult(["zzz"], 5)),
    posting(cheatleResult([])),
    posting({ ...cheatleResult([], 5), lexicon: "00000000" }),
    posting({ ...cheatleResult([], 5), edition: 2 }),
    posting({ ...cheatleResult([], 5), player: "me" }),
    posting({ padding: "x".repeat(70_000) }),
    [`api/v1/cheatle/${DAY}.json`],
    [`api/v1/griddle/7/${NEXT_DAY}.json`],
    [`api/v1/standings/cheatle/${DAY}`],
    ["api/v1/cheatle/2025-12-31.json"],
    ["api/v1/cheatle/2026-02-30.json"],
    [`api/v1/griddle/8/${DAY}.json`],
    ["healthz"],
    ["cheatle?day=2026-01-01", { redirect: "manual" }],
  ]) {
    const response = await fetch(url + path, options);
    const headers = ["content-type", "cache-control", "location"].map((name) => response.headers.get(name));
    const text = await response.text();
    // An error's wording is for people, and may improve.
    const body = response.ok && (path.startsWith("api/") ? JSON.parse(text) : text);
    answers.push({ path, status: response.status, headers, body });
  }
  return answers;
}
