import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { BUILT_IN_CODES, builtInLanguage, builtInOffers } from "../languages/built-in.ts";
import { askAs, cheatleResult, DAY, getJson, post } from "../testing/api.ts";
import { serveOffers } from "../testing/made-up.ts";
import { serverFor } from "../testing/servers.ts";
import { wordsFileOf } from "../testing/site.ts";

test("a server reads a language's words only when they are asked for", async (context) => {
  const loaders = BUILT_IN_CODES.map((code) => vi.spyOn(builtInLanguage(code), "words"));
  const { url, stop } = await serveOffers(builtInOffers());
  context.onTestFinished(stop);
  const loaded = () => BUILT_IN_CODES.filter((_, place) => loaders[place].mock.calls.length > 0);
  for (const path of ["", "sw.js", "api/v1/openapi.json"]) expect((await fetch(url + path)).status).toBe(200);
  expect(loaded()).toEqual([]);
  expect([(await fetch(url + (await wordsFileOf("fr")))).status, loaded()]).toEqual([200, ["fr"]]);
});

test("standings and a group's words keep languages apart, and a week counts a day's best of them", async (context) => {
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.parse(DAY));
  context.onTestFinished(() => clock.mockRestore());
  const { url } = await serverFor(context, ":memory:");
  const [ana, bo] = [randomUUID(), randomUUID()];
  const { id, invite } = (await askAs(url, ana, "POST groups", { name: "Both", nickname: "Ana" })).body;
  await askAs(url, bo, `POST invites/${invite}`, { nickname: "Bo" });
  const spanish = (await getJson(url, `es/cheatle/${DAY}.json`)).top;
  const english = (await getJson(url, `cheatle/${DAY}.json`)).top;
  const posts = [
    { ...cheatleResult(spanish.slice(0, 3), 9), player: ana, language: "es" },
    { ...cheatleResult(english.slice(0, 1), 9), player: ana },
    { ...cheatleResult(english.slice(0, 2), 9), player: bo },
    { ...cheatleResult(english.slice(0, 2), 9), player: bo, language: "es" },
  ];
  const statuses = [];
  for (const result of posts) statuses.push((await post(url, result)).status);
  expect(statuses).toEqual([200, 200, 200, 422]);
  const players = async (prefix) => (await getJson(url, `${prefix}standings/cheatle/${DAY}`)).players;
  expect([await players(""), await players("es/"), await players("de/")]).toEqual([2, 1, 0]);
  expect([await players("en/"), (await getJson(url, `en/cheatle/${DAY}.json`)).top]).toEqual([2, english]);

  const { members } = (await askAs(url, bo, `GET groups/${id}/${DAY}`)).body;
  expect(members[0].results.map(({ language, found }) => [language, found])).toEqual([
    [undefined, english.slice(0, 1)],
    ["es", undefined],
  ]);
  const week = (await askAs(url, bo, `GET groups/${id}/weeks/${DAY}`)).body;
  expect(week.members.map(({ points }) => points)).toEqual([3, 2]);
});
