/** Holds every planned daily to every promise by the slow twins, and lets a second simulated player try them. */
import { Command } from "commander";
import { BUILT_IN_CODES } from "../../src/languages/built-in.ts";
import { figuresOf } from "../../src/play/plan/figures.ts";
import { hasEverySunday } from "../../src/play/plan/themes.ts";
import { built, listsOf } from "../../src/testing/built.ts";
import { faultsAcrossDays, faultsOfDays, plannedDailies } from "../../src/testing/calendar-twin.ts";
import { secondOpinion } from "../../src/testing/second-opinion.ts";
import { run } from "./command.ts";
import { easeIn } from "./ease.ts";
import { LanguageFolder } from "./language-folder.ts";

const GAMES_EACH = 4;

await run(
  new Command("npm run plan:check --")
    .argument("[codes...]", "the languages", BUILT_IN_CODES)
    .action(async (codes: string[]) => {
      for (const code of codes) await check(code);
    }),
);

async function check(code: string): Promise<void> {
  const lexicon = await built.loadLexicon(code);
  const [lists, all] = [listsOf(lexicon), await plannedDailies(code)];
  const dailies = all.filter(({ edition }) => edition > 1);
  const faults = [
    ...faultsOfDays(
      lists,
      dailies.filter((daily) => daily.lexicon === lexicon.id),
    ),
    ...faultsAcrossDays(all, hasEverySunday(await new LanguageFolder(code).themes())),
  ];
  if (faults.length > 0) process.exitCode = 1;
  const { stars, byReasoning, withMarksOff, byAnyWords, smallestByAnyWords } = secondOpinion(
    dailies,
    easeIn(lists),
    GAMES_EACH,
  );
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  console.log(`${code}: ${dailies.length} dailies to ${dailies.at(-1)?.day}, and ${faults.length} broken promises
${[...faults, figuresOf(lexicon, dailies)].join("\n")}
The second player
  Stars in Cheatle from Monday to Saturday: ${stars()
    .map((mean) => mean.toFixed(2))
    .join(", ")}
  Featured Griddles won: ${percent(byReasoning())} by reasoning, ${percent(withMarksOff())} with the marks off, and ${percent(byAnyWords())} by any words
  3×3 Griddles won by any words: ${percent(smallestByAnyWords())}
`);
}
