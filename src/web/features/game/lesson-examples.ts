/** The lessons' boards follow the language of the puzzles, not of the pages. A test plays each one against the solver. */

export interface Examples {
  /**
   * `words` has every word on the board. The learner plays `first`, which is short and no top word, and then `top`.
   * The three in `more` are played for them, and bring the letters found to 20 or more without a top word.
   */
  readonly cheatle: { board: string; words: string; first: string; top: string; more: readonly string[] };
  /** `words` has the grid's familiar words, and `bonus` its others. The learner plays `high`, and then `low`. */
  readonly griddle: { board: string; words: string; bonus: string; high: string; low: string };
}

export const EXAMPLES: Readonly<Record<string, Examples>> = {
  en: {
    cheatle: {
      board: "cat/igr/nnb",
      words:
        "bracing tracing racing tragic cigar acing brag carb garb brain cig garni grain tragi brat carn cart grat ragi " +
        "agin arb bra cain car gain gar ginn rag cat gat gin tag train rain tarn art rai rat tain tar ain inn tai",
      first: "cat",
      top: "cigar",
      more: ["grain", "brain", "train"],
    },
    griddle: {
      board: "cdz/aow/trk",
      words: "car cat cot dot",
      bonus: "cor dak dor",
      high: "cat",
      low: "dot",
    },
  },
  es: {
    cheatle: {
      board: "sol/csd/oda",
      words:
        "soldados soldado soldad losado soldas locos losad socol solda codas dados loco osados adoso ascos " +
        "coda col cosos dado lda ldo loc losa loso osado oscos sdad sodas asco cod cosa coso dad los odas " +
        "osad osco soda sol das dos oda osos soc sosa soso aso osa oso sos",
      first: "sol",
      top: "soldado",
      more: ["cosa", "dado", "loco"],
    },
    griddle: {
      board: "mng/are/trs",
      words: "mar mas mes gas",
      bonus: "ges",
      high: "mar",
      low: "gas",
    },
  },
  fr: {
    cheatle: {
      board: "mai/osi/nni",
      words:
        "maison mains maso noms soma main mais mon nom sinon ainsi mai mas niais osai sino niai nias non nos " +
        "osa sain son ais nia sai sin",
      first: "mai",
      top: "maison",
      more: ["ainsi", "sinon", "sain"],
    },
    griddle: {
      board: "mzp/ure/cdr",
      words: "mec mer mur pur",
      bonus: "",
      high: "mer",
      low: "pur",
    },
  },
  de: {
    cheatle: {
      board: "tor/nce/hts",
      words: "tochter rechts rocht noch roch recht echt tore not rest rot ton tor set",
      first: "tor",
      top: "tochter",
      more: ["echt", "rest", "rot"],
    },
    griddle: { board: "hgz/uao/tfk", words: "gut hat hof huf hut", bonus: "", high: "hut", low: "gut" },
  },
};
