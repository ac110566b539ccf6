/** Cheatle's lesson has a small board in each language. A test plays each one against the solver. */
import { type CheatlePuzzle, withGoals } from "../../../cheatle/puzzle.ts";
import { wordValue } from "../../../cheatle/tiles.ts";
import type { Language } from "../../../lexicon/language.ts";
import { byScoreThenSpelling } from "../../../lexicon/lexicon.ts";

export interface Example {
  readonly board: string;
  /** These are all the words on the board. */
  readonly words: string;
  /** The learner plays `first`, which is short and no top word, and then `top`. */
  readonly first: string;
  readonly top: string;
  /** These three are played for the learner, and bring the letters found to 20 or more without a top word. */
  readonly more: readonly string[];
}

export const EXAMPLES: Readonly<Record<string, Example>> = {
  en: {
    board: "cat/igr/nnb",
    words:
      "bracing tracing racing tragic cigar acing brag carb garb brain cig garni grain tragi brat carn cart grat ragi " +
      "agin arb bra cain car gain gar ginn rag cat gat gin tag train rain tarn art rai rat tain tar ain inn tai",
    first: "cat",
    top: "cigar",
    more: ["grain", "brain", "train"],
  },
  es: {
    board: "sol/csd/oda",
    words:
      "soldados soldado soldad losado soldas locos losad socol solda codas dados loco osados adoso ascos " +
      "coda col cosos dado lda ldo loc losa loso osado oscos sdad sodas asco cod cosa coso dad los odas " +
      "osad osco soda sol das dos oda osos soc sosa soso aso osa oso sos",
    first: "sol",
    top: "soldado",
    more: ["cosa", "dado", "loco"],
  },
  fr: {
    board: "mai/osi/nni",
    words:
      "maison mains maso noms soma main mais mon nom sinon ainsi mai mas niais osai sino niai nias non nos " +
      "osa sain son ais nia sai sin",
    first: "mai",
    top: "maison",
    more: ["ainsi", "sinon", "sain"],
  },
  de: {
    board: "tor/nce/hts",
    words: "tochter rechts rocht noch roch recht echt tore not rest rot ton tor set",
    first: "tor",
    top: "tochter",
    more: ["echt", "rest", "rot"],
  },
};

export function puzzleOf({ board, words }: Example, language: Language): CheatlePuzzle {
  const scored = words.split(" ").map((word) => ({ word, score: wordValue(language, word), familiar: true }));
  return { game: "cheatle", lexicon: "00000000", board, ...withGoals(scored.sort(byScoreThenSpelling)) };
}
