import { type Command, Option } from "commander";
import { isEveryday, listWords } from "../lexicon/lexicon.ts";
import { GAMES, type Game } from "../play/game.ts";
import { addCommand, chosenLexicon, type LexiconOptions } from "./lexicon-options.ts";
import { write } from "./output.ts";
import { TEXT_VIEWS } from "./show.ts";

interface WordsOptions extends LexiconOptions {
  readonly only?: "familiar" | "everyday";
  readonly game?: Game;
}

const EXAMPLES = `
  wordgrid words --only everyday
  wordgrid words --game cheatle --words my-list.txt`;

export function addWords(program: Command): void {
  addCommand(program, "words", "print the lexicon, sorted, one word a line", EXAMPLES)
    .addOption(
      new Option(
        "--only <grade>",
        "only the words that most people know, or those that may be goals",
      ).choices(["familiar", "everyday"]),
    )
    .addOption(new Option("--game <game>", "leave out the words that this game cannot spell").choices(GAMES))
    .action(async (options: WordsOptions) => {
      const { only, game } = options;
      const lexicon = await chosenLexicon(options);
      const lines = listWords(lexicon)
        .filter(({ word, familiar }) => (only === "everyday" ? isEveryday(lexicon, word) : familiar || !only))
        .filter(({ word }) => !game || TEXT_VIEWS[game].canSpell(word, lexicon.language))
        .map(({ word }) => `${word}\n`);
      await write(lines.join(""));
    });
}
