import { type Command, Option } from "commander";
import { listWords } from "../lexicon/lexicon.ts";
import { GAMES, type Game } from "../play/game.ts";
import { addCommand, chosenLexicon, type LexiconOptions } from "./lexicon-options.ts";
import { write } from "./output.ts";
import { TEXT_VIEWS } from "./show.ts";

interface WordsOptions extends LexiconOptions {
  readonly only?: "familiar";
  readonly game?: Game;
}

const EXAMPLES = `
  wordgrid words --only familiar
  wordgrid words --game cheatle --words my-list.txt`;

export function addWords(program: Command): void {
  addCommand(program, "words", "print the lexicon, sorted, one word a line", EXAMPLES)
    .addOption(new Option("--only <kind>", "leave out the rare words").choices(["familiar"]))
    .addOption(new Option("--game <game>", "leave out the words that this game cannot spell").choices(GAMES))
    .action(async (options: WordsOptions) => {
      const { only, game } = options;
      const lines = listWords(await chosenLexicon(options))
        .filter(({ word, familiar }) => (familiar || !only) && (!game || TEXT_VIEWS[game].canSpell(word)))
        .map(({ word }) => `${word}\n`);
      await write(lines.join(""));
    });
}
