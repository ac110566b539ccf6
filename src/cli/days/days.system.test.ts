import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { runHere } from "../../testing/command.ts";
import { ROOT, scratchFolder } from "../../testing/wordgrid.ts";

const { runProgram } = await import(`${ROOT}dist/cli/program.js`);
const FIXTURE = join(ROOT, "src/testing/fixtures/plan-1");
const REGATTA = "2026-06-10";

afterEach(() => vi.useRealTimers());

const linesOf = (text) => text.trimEnd().split("\n");
const bare = async (...args) => JSON.parse((await runHere([...args, "--json"], runProgram)).stdout);

/** Gives a host at a time, with a site file of this text or else with a copy of the fixture. */
function hostAt(time, text = undefined) {
  vi.setSystemTime(time);
  const { path: folder, remove } = scratchFolder();
  onTestFinished(remove);
  const [file, planFile] = [join(folder, "site.yaml"), join(folder, "site.plan.txt")];
  if (text === undefined) cpSync(FIXTURE, folder, { recursive: true });
  else writeFileSync(file, text);
  const run = (...args) => runHere([...args, "--site", file], runProgram);
  return {
    folder,
    planFile,
    run,
    plan: (...args) => run("plan", "--threads", "1", ...args),
    planned: () => readFileSync(planFile, "utf8"),
    edit: (from, to, name = file) => writeFileSync(name, readFileSync(name, "utf8").replace(from, to)),
    async dailies(game, day, ...args) {
      const { stdout, stderr, code } = await run(
        "daily",
        game,
        "--day",
        day,
        "--json",
        "--threads",
        "1",
        ...args,
      );
      expect(code, stderr).toBe(0);
      return linesOf(stdout).map((line) => JSON.parse(line));
    },
  };
}

const refusal = (text) => ({ code: 2, stderr: expect.stringMatching(text) });

test("the first format of a plan gives the dailies that it gave", async () => {
  for (const pinned of linesOf(readFileSync(join(FIXTURE, "dailies.jsonl"), "utf8"))) {
    const { game, day } = JSON.parse(pinned);
    const site = join(FIXTURE, day < REGATTA ? "own.yaml" : "site.yaml");
    const size = game === "griddle" ? ["--size", "6"] : [];
    expect(await bare("daily", game, "--day", day, "--site", site, ...size)).toEqual(JSON.parse(pinned));
  }
});

describe("a host's day", () => {
  const ONE_DAY = "language: [en, es]\ndays:\n  2027-06-12:\n    title: Regatta day\n    words: [Regatta]\n";

  test("is refused until it is planned, and then is that day's Cheatle and changes no other", async () => {
    const host = hostAt("2027-06-11T09:59Z", ONE_DAY);
    for (const command of [
      ["daily", "cheatle"],
      ["export", join(host.folder, "out")],
      ["serve", "--check", "--database", ":memory:"],
    ])
      expect(await host.run(...command)).toMatchObject(
        refusal(/line 3 .* has not been planned: run `wordgrid plan/),
      );

    expect(await host.plan()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(" http://127.0.0.1:8080/cheatle/#made="),
    });
    const [before, day, after] = await host.dailies("cheatle", "2027-06-11", "--days", "3");
    expect(day).toMatchObject({ theme: { title: "Regatta day", words: ["regatta"] }, edition: 2 });
    expect(day.top).toEqual(day.words.slice(0, 5).map(({ word }) => word));
    const everyday = new Set(linesOf((await host.run("words", "--only", "everyday")).stdout));
    const others = (await bare("solve", "cheatle", day.board)).words.filter(
      ({ word }) => word !== "regatta" && everyday.has(word),
    );
    expect(day.top.toSorted()).toEqual(["regatta", ...others.slice(0, 4).map(({ word }) => word)].sort());
    for (const each of [before, after, ...(await host.dailies("cheatle", day.day, "--language", "es"))])
      expect(each).toEqual(
        await bare("daily", "cheatle", "--day", each.day, "--language", each.language ?? "en"),
      );

    const planned = host.planned();
    expect((await host.plan()).stdout).toContain("Nothing needed planning");
    expect(host.planned()).toBe(planned);
  });

  test("keeps any text in its title and message", async () => {
    const [title, message] = ['Ёж 🎂 theme {"occasion":{', "一\u2028# two\nend"];
    const host = hostAt(
      REGATTA,
      JSON.stringify({ days: { "2026-06-12": { title, words: ["jukebox"], message } } }),
    );
    await host.plan("--language", "en");
    const [{ theme, occasion }] = await host.dailies("cheatle", "2026-06-12");
    expect([theme.title, occasion.message]).toEqual([title, expect.stringMatching(/^一\s# two\nend$/)]);
  });

  test("is too late once its date has begun anywhere", async () => {
    const host = hostAt("2027-06-11T10:00Z", ONE_DAY);
    expect(await host.plan()).toMatchObject({
      ...refusal(/keeps its usual puzzle.* 2027-06-13 or later/),
      stdout: "",
    });
    expect(await host.dailies("cheatle", "2027-06-12")).toEqual([
      await bare("daily", "cheatle", "--day", "2027-06-12"),
    ]);
  });

  test.each([
    ["edited", "harbour, anchor", "yacht", "stays as it was planned"],
    ["deleted", / {2}2026-06-10:.*?quay\.\n/s, "", /^$/],
  ])("that has begun stays as it was when it is %s", async (_how, from, to, warning) => {
    const host = hostAt(`${REGATTA}T12:00Z`);
    const [planned, dailies] = [host.planned(), await host.dailies("cheatle", REGATTA)];
    host.edit(from, to);
    expect(await host.plan()).toMatchObject({ code: 0, stderr: expect.stringMatching(warning) });
    expect([host.planned(), await host.dailies("cheatle", REGATTA)]).toEqual([planned, dailies]);
  });

  test("that is still to come must be planned again once it is edited or deleted", async () => {
    const host = hostAt(`${REGATTA}T12:00Z`);
    host.edit("words: cat", "words: dog");
    expect(await host.run("daily", "cheatle")).toMatchObject(refusal("2027-06-13 has changed"));
    host.edit(/ {2}2027-06-13.*/s, "");
    expect(await host.run("daily", "cheatle")).toMatchObject(refusal("2027-06-13 .* no longer in"));
    await host.plan();
    expect(await host.dailies("cheatle", "2027-06-13")).toEqual([
      await bare("daily", "cheatle", "--day", "2027-06-13"),
    ]);
  });

  test("never gets another board because its plan is lost or damaged", async () => {
    const host = hostAt(`${REGATTA}T12:00Z`);
    const planned = host.planned();
    for (const text of [planned.slice(0, 600), planned.replace("grnc", "zzzz"), ""]) {
      writeFileSync(host.planFile, text);
      expect(await host.run("daily", "cheatle")).toMatchObject(refusal("site.plan.txt"));
      expect([(await host.plan()).code, host.planned()]).toEqual([2, text]);
    }
    rmSync(host.planFile);
    expect(await host.run("daily", "cheatle")).toMatchObject(
      refusal("site.plan.txt is missing: put it back"),
    );
    writeFileSync(host.planFile, `\uFEFF${planned.replaceAll("\n", "\r\n")}`);
    expect((await host.dailies("cheatle", REGATTA))[0].top).toContain("regatta");
  });

  test.each([
    ["[]", "takes 1 to 5 words"],
    ["[one, two, six, ten, cat, dog]", "has 6"],
    ["[cake, Iraq]", "Q with no U"],
    ["[cake, ox]", '"ox"'],
    ["[jukebox, swimming, llandudno, party, fizzy]", "do not fit on one board"],
    ["[gale]\nwithdraw: Gale", '"gale" is withdrawn'],
  ])("with the words %s is refused by its line", async (words, cause) => {
    const host = hostAt(REGATTA, ONE_DAY.replace("[Regatta]", words));
    expect(await host.plan()).toMatchObject(refusal(`line 5 of .*${cause}`));
  });
});

test("a withdrawn word is a goal only of days that have begun, and no other board changes", async () => {
  const host = hostAt("2028-12-01", "language: en\nwithdraw: [Gale, galle]\n");
  const { code, stdout, stderr } = await host.plan("--to", "2028-12-31");
  expect([code, stderr]).toEqual([0, expect.stringContaining('"galle" is in no word list')]);
  expect(stdout).toMatch(/"gale" is a goal of the Griddle 4×4 of 2026-05-23.*cannot change/);
  expect(host.planned().match(/^2\S+ \S+/gm)).toEqual(["2028-12-18 griddle"]);
  expect(
    (await host.run("daily", "griddle", "--size", "4", "--day", "2028-12-18", "--json")).stdout,
  ).not.toContain('"gale"');
  expect(await host.dailies("griddle", "2026-05-23", "--size", "4")).toEqual([
    await bare("daily", "griddle", "--size", "4", "--day", "2026-05-23"),
  ]);
  for (const command of [["words"], ["solve", "cheatle", "gxxx/axxx/lxxx/esxx"]]) {
    const { stdout: listed } = await host.run(...command);
    expect([/\bgale\b/i.test(listed), /\bgales\b/i.test(listed)]).toEqual([false, true]);
  }
});

test("a host's own list gets a calendar, whose begun days outlast a change to the list", async () => {
  const host = hostAt("2026-01-01", "words: list.txt\n");
  const list = join(host.folder, "list.txt");
  writeFileSync(list, (await runHere(["words", "--only", "everyday"], runProgram)).stdout);
  const [first] = await host.dailies("cheatle", "2026-01-01");
  expect((await host.plan("--to", "2026-01-03")).code).toBe(0);
  const days = await host.dailies("cheatle", "2026-01-01", "--days", "3");
  expect([days[0], days.map(({ level }) => level)]).toEqual([first, [3, 4, 5]]);
  expect(new Set(days.flatMap(({ top }) => top)).size).toBe(15);
  expect(host.planned().match(/^2026.* par \d$/gm)).toHaveLength(15);

  for (const { top } of days.slice(0, 2)) host.edit(`\n${top[0]}\n`, "\n", list);
  expect(await host.run("daily", "cheatle")).toMatchObject(refusal("word list is not the one"));
  await host.plan("--to", "2026-01-03");
  const later = await host.dailies("cheatle", "2026-01-01", "--days", "3");
  expect([later[0], later[2].board]).toEqual([first, days[2].board]);
  expect(later[1].top).not.toContain(days[1].top[0]);
});
