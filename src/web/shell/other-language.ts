/** Tells someone who has followed a link that its puzzles are not in their usual language. */
import { placeText } from "../messages/places.ts";
import { languageName } from "./language-names.ts";
import { notify } from "./notices.tsx";

export function tellLanguage(code: string): void {
  notify("language", placeText.puzzlesIn(languageName(code)));
}
