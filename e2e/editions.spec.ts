/** The change of edition, a calendar's months, and boards that are not the site's. */
import { daily, deal } from "../src/index.ts";
import { dailyOf } from "../src/play/daily.ts";
import { saveKey } from "../src/saves/save.ts";
import { askAs, getJson } from "../src/testing/api.ts";
import { madeUpLanguage, serveOffers } from "../src/testing/made-up.ts";
import { CLI, stoppedAt } from "../src/testing/wordgrid.ts";
import { test as base, cheatleOf, DAY, expect, griddleOf, lexicon, pathOf } from "./player.ts";

const [SUNDAY, MONDAY] = ["2027-01-17", "2027-01-18"];
const test = base.extend({
  baseURL: async ({ ownServer }, use) =>
    use((await ownServer(["--no-log"], CLI, stoppedAt(`${MONDAY}T11:00Z`))).url),
});
const goalsOf = ({ words }) => [words[0].word, words.at(-1).word];

base("a language of 32 tiles is dealt in the page, played, reloaded and posted", async ({ player, page }) => {
  const almanac = await madeUpLanguage();
  const { board, top } = dailyOf(almanac, { game: "cheatle", day: DAY });
  const server = await serveOffers([almanac]);
  try {
    await page.route("**/api/v1/xx/cheatle/*", (route) => route.abort(), { times: 1 });
    await player.start(`${server.url}cheatle/`);
    await player.expectBoard(board);
    await player.drag(pathOf(board, top[0]));
    await page.reload();
    await player.begin();
    await player.expectFound(top[0]);
    for (const word of top.slice(1)) {
      await player.hand.fill(word.toUpperCase());
      await page.keyboard.press("Enter");
    }
    await expect(player.result).toHaveAttribute("data-result", "won");
    await expect.poll(async () => (await getJson(server.url, `xx/standings/cheatle/${DAY}`)).players).toBe(1);
  } finally {
    await server.stop();
  }
});

test("a streak, a group's week and a queued result all cross the change of edition", async ({
  player,
  page,
  baseURL,
}) => {
  await page.clock.setSystemTime(`${SUNDAY}T12:00Z`);
  await page.goto("friends/");
  await page.getByLabel("Group name").fill("Us");
  await page.getByLabel("Your nickname").fill("Ann");
  await player.button("Start a group").click();
  await page.getByRole("textbox", { name: "Invitation" }).waitFor();
  await player.start("griddle/");
  await player.expectBoard(griddleOf(5, SUNDAY).board);
  await player.enter(...goalsOf(griddleOf(5, SUNDAY)));
  await expect.poll(async () => (await getJson(baseURL, `standings/griddle/5/${SUNDAY}`)).players).toBe(1);
  await page.route("**/results", (route) => route.abort());
  await player.start("cheatle/");
  await player.enter(...cheatleOf(SUNDAY).top);
  await player.result.waitFor();
  await page.goto("about:blank");
  await page.unrouteAll();

  await page.clock.setSystemTime(`${MONDAY}T11:00Z`);
  await player.start("griddle/");
  await player.expectBoard(griddleOf(4, MONDAY).board);
  await player.enter(...goalsOf(griddleOf(4, MONDAY)));
  await player.start("cheatle/");
  await player.enter(cheatleOf(MONDAY).top[0]);
  await player.finish();
  for (const name of [`cheatle/${SUNDAY}`, `cheatle/${MONDAY}`, `griddle/4/${MONDAY}`])
    await expect.poll(async () => (await getJson(baseURL, `standings/${name}`)).players, name).toBe(1);
  await page.goto("./");
  await expect(page.getByText("Streak: 2 days")).toHaveCount(2);

  const me = (await player.stored())["wordgrid:player"];
  const [{ id }] = (await askAs(baseURL, me, "GET groups")).body.groups;
  expect((await askAs(baseURL, me, `GET groups/${id}/weeks/${MONDAY}`)).body.members[0].points).toBe(3);
  await page.goto("friends/");
  await page.getByRole("radio", { name: "Last week" }).check();
  await expect(page.locator(".week-table .total")).toHaveText(["7"]);
  await page.goto(`cheatle/?day=${SUNDAY}&edition=1`);
  await player.expectFound(...cheatleOf(SUNDAY).top);
});

test.describe("on the first day of edition 2", () => {
  test.use({ now: `${MONDAY}T13:00Z` });

  test("with no file for a daily, the page fetches one month of the calendar, and gives the same puzzle", async ({
    player,
    page,
  }) => {
    const months = [];
    page.on("request", (request) => months.push(...(/calendar-\d+-\d+/.exec(request.url()) ?? [])));
    await page.route("**/api/v1/{cheatle,griddle}/**", (route) => route.abort());
    const { board, tries, par } = griddleOf(4, MONDAY);
    await player.start("griddle/");
    await player.expectBoard(board);
    await expect(page.getByText(`${tries} tries left`)).toBeVisible();
    await expect(page.locator(".scale")).toContainText(`par ${par}`);
    expect(months).toEqual(["calendar-2027-01"]);
    await player.start(`cheatle/?day=${DAY}`);
    await player.expectBoard(cheatleOf().board);
    expect(months).toEqual(["calendar-2027-01", "calendar-2026-06"]);
  });

  test("a save opens on its own board with its own tries, and its result is neither counted nor dropped in silence", async ({
    player,
    page,
    baseURL,
  }) => {
    const own = { ...deal(lexicon, { game: "griddle", size: 4 }, "another"), day: MONDAY };
    const [high, low] = goalsOf(own);
    await player.store([
      [saveKey(own), JSON.stringify([1, 2, MONDAY, 0, null, `5:${high}`, "", 0, own.par])],
    ]);
    await player.start("griddle/");
    await player.expectBoard(own.board);
    await expect(page.getByText(`${own.tries - 1} tries left`)).toBeVisible();
    await expect(page.getByText("puzzle has changed since you began")).toBeVisible();
    await player.enter(low);
    await expect(page.getByText("so it is not in the standings")).toBeVisible();
    expect((await getJson(baseURL, `standings/griddle/4/${MONDAY}`)).players).toBe(0);

    await page.reload();
    await player.button("Play the new board").click();
    await player.expectBoard(griddleOf(4, MONDAY).board);
    await player.enter(...goalsOf(griddleOf(4, MONDAY)));
    await expect.poll(async () => (await getJson(baseURL, `standings/griddle/4/${MONDAY}`)).players).toBe(1);
  });
});

base.describe("with the service worker", () => {
  base.use({ serviceWorkers: "allow", now: `${MONDAY}T13:00Z` });

  base(
    "a planned day of a later month, and a day past the calendar's end, are the server's when offline",
    async ({ player, page, server: shared, proxyTo }) => {
      const server = await proxyTo([shared]);
      await page.goto(server.url);
      await player.workerInstalled();
      await expect
        .poll(() =>
          page.evaluate(async () =>
            (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
              .flat()
              .some(({ url }) => url.includes("calendar-2028-12")),
          ),
        )
        .toBe(true);
      await server.stop();
      for (const day of ["2028-10-31", "2041-05-06"]) {
        await page.clock.setSystemTime(`${day}T12:00Z`);
        await player.start(`${server.url}cheatle/?day=${day}`);
        await player.expectBoard(daily(lexicon, { game: "cheatle", day }).board);
      }
    },
  );
});
