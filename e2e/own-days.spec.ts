import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { getJson } from "../src/testing/api.ts";
import { asOf, CLI, ROOT, startingOn, stoppedAt, wordgrid } from "../src/testing/wordgrid.ts";
import { cheatleOf, DAY, expect, test } from "./player.ts";

const PLANNED = join(ROOT, "src/testing/fixtures/plan-1");
const SITE = join(PLANNED, "site.yaml");
const [regatta, birthday] = readFileSync(join(PLANNED, "dailies.jsonl"), "utf8")
  .split("\n", 2)
  .map((line) => JSON.parse(line));
const table = ({ page }) => page.getByRole("region", { name: "Cheatle", exact: true });

test("two friends play a host's day in a group, and a word that is withdrawn in the middle of it loses no result", async ({
  player: ann,
  anotherPlayer,
  ownServer,
  proxyTo,
  folder,
}) => {
  cpSync(PLANNED, folder, { recursive: true });
  const site = join(folder, "site.yaml");
  const database = ["--database", join(folder, "results.db")];
  const start = () => ownServer(["--site", site, ...database], CLI, startingOn(DAY));
  const serving = [await start()];
  const { url } = await proxyTo(serving);
  const bo = await anotherPlayer();
  const word = "churn";

  await ann.page.goto(url);
  await expect(ann.page.locator("main")).toContainText("Regatta day");
  await ann.page.getByRole("link", { name: "Friends" }).click();
  await ann.page.getByLabel("Group name").fill("Crew");
  await ann.page.getByLabel("Your nickname").fill("Ann");
  await ann.button("Start a group").click();
  await bo.page.goto(await ann.page.getByRole("textbox", { name: "Invitation" }).inputValue());
  await bo.page.getByLabel("Your nickname").fill("Bo");
  await bo.button("Join").click();
  await table(bo).waitFor();

  await ann.start(`${url}cheatle/`);
  await ann.enter(word, ...regatta.top);
  await expect(ann.page.locator("main")).toContainText("See you on the quay.");
  await bo.start(`${url}cheatle/`);
  await bo.enter("regatta", word);
  await bo.expectFound("regatta", word);
  const standings = () => getJson(url, `standings/cheatle/${DAY}`);
  await expect.poll(standings).toMatchObject({ players: 1 });
  const before = await standings();

  await serving[0].stop();
  await expect(ownServer(database, CLI, startingOn(DAY))).rejects.toThrow("Give the same --site");
  appendFileSync(site, `withdraw: [${word}, torch]\n`);
  serving[0] = await start();
  expect(await standings()).toEqual(before);
  expect(JSON.stringify(await getJson(url, `cheatle/${DAY}.json`))).not.toContain(`"${word}"`);

  // Bo's browser still has the day's file from before.
  await bo.start(`${url}cheatle/`);
  await bo.enter("torch", "anchor");
  await bo.expectFound("regatta", word, "anchor");
  await bo.finish();
  await bo.button("2nd of 2 in Crew").click();
  await expect(bo.page.getByRole("region", { name: "Friends" })).toContainText(/1Ann.*2Bo/);
  await ann.page.goto(`${url}friends/`);
  await expect(table(ann)).toContainText(/1Ann.*2Bo/);
  expect(await ann.page.locator("main").textContent()).not.toContain(word);
  await ann.page.goto(`${url}cheatle/`);
  await expect(ann.result).toContainText("Theme cracked!");
  expect(await standings()).toMatchObject({ players: 2 });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a kept copy of a site plays a host's day offline, and no stand-in for one that is newer than itself", async ({
    player,
    page,
    ownServer,
    proxyTo,
    folder,
  }) => {
    // The copy knows of a day that the host then gives up, and not of the one that they add.
    cpSync(PLANNED, folder, { recursive: true });
    for (const name of ["site.yaml", "site.plan.txt"])
      writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(DAY, "2026-06-09"));
    const start = (site) => ownServer(["--site", site], CLI, startingOn(DAY));
    const [old, current] = await Promise.all([join(folder, "site.yaml"), SITE].map(start));
    const serving = [old];
    const proxy = await proxyTo(serving);
    await page.goto(proxy.url);
    await player.workerInstalled();
    // A page that never hears of the new worker never lets it take over.
    await page.addInitScript(() => {
      navigator.serviceWorker.register = () => new Promise(() => {});
    });
    serving[0] = current;

    await page.route("**/api/v1/cheatle/*", (route) => route.abort());
    await page.goto(`${proxy.url}cheatle/`);
    await expect(page.getByRole("alert")).toContainText("check your connection");
    await page.unrouteAll();
    await player.start(`${proxy.url}cheatle/`);
    await player.expectBoard(regatta.board);
    await player.start(`${proxy.url}cheatle/?day=2026-06-09`);
    await player.expectBoard(cheatleOf("2026-06-09").board);

    await proxy.stop();
    await player.goToDay(birthday.day);
    await player.start(`${proxy.url}cheatle/`);
    await player.enter(...birthday.top);
    await expect(page.locator("main")).toContainText("Cake at four.");
  });
});

test("an export and the single file have a host's day, or say that they cannot get it", async ({
  player,
  page,
  folder,
  serveFiles,
}) => {
  const [pages, file] = [join(folder, "site"), join(folder, "games.html")];
  const clock = [...asOf("2026-01-01"), ...stoppedAt("2026-01-01")];
  for (const target of [
    [pages, "--days", "0"],
    [file, "--single-file"],
  ])
    expect(await wordgrid(["export", ...target, "--site", SITE], "", clock)).toMatchObject({ code: 0 });
  const { url } = await serveFiles(pages);

  await page.route("**/*calendar*", (route) => route.abort());
  await page.goto(`${url}cheatle/`);
  await expect(page.getByRole("alert")).toContainText("check your connection");
  await page.unrouteAll();
  await player.start(`${url}cheatle/`);
  await player.expectBoard(regatta.board);

  await player.goToDay(birthday.day);
  await page.goto(`${pathToFileURL(file)}#/cheatle/`);
  await expect(page.getByRole("heading", { name: birthday.theme.title })).toBeVisible();
  await player.begin();
  await player.expectBoard(birthday.board);
});

test("a game begun on a host's day goes on, even on a site that has lost that day", async ({ player }) => {
  await player.store(Object.entries(JSON.parse(readFileSync(join(PLANNED, "local-storage.json"), "utf8"))));
  await player.goToDay(birthday.day);
  await player.start("cheatle/");
  await player.expectFound("zoe", "party");
  await player.enter("llandudno", "swimming", "handgun");
  await expect(player.result).toContainText(`${birthday.maxScore} of ${birthday.maxScore}`);
});
