import { expect, test } from "vitest";
import { BUILT_IN_CODES } from "../../languages/built-in.ts";
import { MOST_PLAYERS } from "../../protocol/rooms.ts";
import { friendlyNames, friendlyNickname } from "./friendly-names.ts";
import { checkNickname } from "./names.ts";

test.each(BUILT_IN_CODES)(
  "a full room gets distinct names in %s, and a class distinct animals",
  async (code) => {
    const given = [];
    while (given.length < MOST_PLAYERS) given.push(await friendlyNickname(code, given));
    expect(new Set(given.map(({ likeness }) => likeness)).size).toBe(MOST_PLAYERS);
    const rows = friendlyNames(code);
    const animalOf = ({ nickname }) => rows.findIndex((row) => row.includes(nickname));
    expect(new Set(given.slice(0, 30).map(animalOf)).size).toBe(30);
    for (const name of rows.flat()) expect((await checkNickname(name)).nickname).toBe(name);
  },
);

test("each built-in language has names of its own, and any other has the English ones", () => {
  expect(new Set(BUILT_IN_CODES.map((code) => friendlyNames(code)[0][0])).size).toBe(BUILT_IN_CODES.length);
  expect(friendlyNames("pt")).toEqual(friendlyNames("en"));
});

test("a name that looks like one that a player typed is not given", async () => {
  const [last, ...others] = friendlyNames("en").flat();
  const taken = await Promise.all(others.map((name) => checkNickname(name.toUpperCase())));
  expect((await friendlyNickname("en", taken)).nickname).toBe(last);
});
