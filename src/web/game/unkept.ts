/** Only a host's own word list leads here, so it is fetched only then. */
import { unkeptCodes } from "../../languages/promises.ts";
import type { Puzzle } from "../../play/game.ts";
import { language } from "../host/config.ts";
import { placeText } from "../messages/places.ts";
import { notify } from "../shell/notices.tsx";

export function tellUnkept({ unkept = [] }: Puzzle): void {
  const lacks = unkeptCodes(unkept, language.promises).map((code) => placeText.promises[code]);
  notify("unkept", placeText.unkept(lacks));
}
