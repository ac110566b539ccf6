/** A room's nicknames go on a big screen, so it refuses rude ones. */
import { Problem } from "../http/problem.ts";
import { checkNickname, type Nickname } from "../players/names.ts";

/** Throws a 400 `Problem` for a nickname that a group would refuse, or that is rude in any built-in language. */
export async function checkRoomNickname(text: string): Promise<Nickname> {
  const checked = await checkNickname(text);
  // A server with no rooms need not hold the library or its patterns.
  const { isRude } = await import("./rudeness.ts");
  if (isRude(checked.nickname)) throw new Problem(400, "nickname: it may be read as rude", {}, "rude");
  return checked;
}
