/** What a game needs in any language but English, in one download: typing without accents, and showing them. */
import { looseTyping } from "./loose-typing.ts";
import { written } from "./spellings.ts";
import { setAccents } from "./typing.ts";

export function startAccents(): void {
  setAccents(looseTyping, written);
}
