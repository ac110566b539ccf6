/** A site file stands in for the flags that were not given. */
import { type Command, InvalidArgumentError } from "commander";
import { quote } from "../../core/input-error.ts";
import { readSiteFile } from "./read.ts";

/** Puts the file itself in place of its name among a command's options, and its values beside the flags'. */
export async function applySiteFile(command: Command, takesOneLanguage: boolean): Promise<void> {
  const site = await readSiteFile(command.getOptionValue("site") as string);
  command.setOptionValue("site", site);
  const { language, languages, words, familiar, encoding } = site.settings;
  if (language && languages) throw site.mistake(["languages"], "give language or languages, but not both");

  const fill = (flag: string, key: string, texts: readonly string[] = []): void => {
    const option = command.options.find((each) => each.name() === flag);
    if (command.getOptionValue(flag) !== undefined) return;
    for (const [index, text] of texts.entries()) {
      try {
        const value = option?.parseArg?.(text, command.getOptionValue(flag)) ?? text;
        command.setOptionValueWithSource(flag, value, "config");
      } catch (error) {
        if (!(error instanceof InvalidArgumentError)) throw error;
        throw site.mistake([key, index], `${key} cannot be ${quote(text)}. ${error.message}`);
      }
    }
  };
  fill("language", languages ? "languages" : "language", languages ?? language);
  fill("words", "words", words?.map(site.beside));
  fill("familiar", "familiar", familiar?.map(site.beside));
  fill("encoding", "encoding", encoding === undefined ? [] : [encoding]);

  // One file serves every command, so one that takes a single language takes the site's main one.
  if (command.getOptionValueSource("language") !== "config") return;
  if (takesOneLanguage || command.getOptionValue("singleFile"))
    command.setOptionValue("language", command.getOptionValue("language").slice(0, 1));
}
