import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI, startingOn, wordgrid } from "../src/testing/wordgrid.ts";
import { textThatDoesNotFit } from "./layout.ts";
import { cheatleOf, DAY, expect, test } from "./player.ts";

const NAME = "The Harbour & Estuary <Evening> Gazette";
const HUNT = "Great Harbour Treasure Hunt";

function siteFile(folder: string) {
  const logo =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
  writeFileSync(join(folder, "logo.svg"), logo);
  const games = `games: {cheatle: ${HUNT}, griddle: Rigging}`;
  const text = `name: ${NAME}\ncontact: games@example.org\ncolour: "#0b5fa5"\nlogo: logo.svg\n${games}`;
  writeFileSync(join(folder, "site.yaml"), text);
  return join(folder, "site.yaml");
}

/** The markup has the title, the labels and the previews too. The single file's code and the notices are left out. */
async function expectOnlyTheirNames(page) {
  const markup = await page.evaluate(() => {
    const copy = document.documentElement.cloneNode(true);
    for (const part of copy.querySelectorAll("script, style, pre")) part.remove();
    return copy.innerHTML.replace("This site runs on Wordgrid", "");
  });
  expect(markup.match(/.{0,40}(Wordgrid|Cheatle|Griddle).{0,40}/g)).toBeNull();
  expect([await textThatDoesNotFit(page), await page.title()]).toEqual([[], expect.stringContaining(NAME)]);
}

test.use({ viewport: { width: 320, height: 568 }, permissions: ["clipboard-read", "clipboard-write"] });

test("a host's names, colour and logo are on every page of a server, and About gives a player's id", async ({
  player,
  page,
  folder,
  ownServer,
}) => {
  const { url } = await ownServer(["--site", siteFile(folder)], CLI, startingOn(DAY));
  for (const path of ["", "griddle/", "friends/", "room/", "make/", "no/such/page"]) {
    await page.goto(url + path);
    await page.locator("main").waitFor();
    await expectOnlyTheirNames(page);
  }
  await expect(page.locator(".primary")).toHaveCSS("background-color", "rgb(11, 95, 165)");

  await player.start(`${url}cheatle/`);
  await expectOnlyTheirNames(page);
  await player.enter(...cheatleOf().top);
  await expect(page.getByLabel("Standings")).toContainText("first player");
  await expectOnlyTheirNames(page);
  await page.getByRole("button", { name: "Share" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(new RegExp(`^${HUNT} #`));

  for (const panel of ["Practice", "Archive", "Statistics", "Settings", "About"]) {
    await player.openPanel(panel);
    await expectOnlyTheirNames(page);
    if (panel === "Settings") {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: /^Back up/ }).click(),
      ]);
      expect(download.suggestedFilename()).toBe(`the-harbour-estuary-evening-gazette-${DAY}.json`);
    }
    if (panel !== "About") await player.closeDialog();
  }
  await expect(page.getByRole("link", { name: "games@example.org" })).toHaveAttribute(
    "href",
    "mailto:games@example.org",
  );
  await expect(player.dialog).toContainText("one cookie");
  await expect(player.dialog).toContainText("logs which page");
  const id = page.getByLabel("give them this id");
  await expect(id).toHaveValue(/^[\da-f]{32}$/);
  expect(await id.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);

  await page.goto(`${url}make/`);
  await page.getByLabel("Your words").fill("harbour");
  await expect(page.locator(".masthead")).toHaveText([`${NAME} · ${HUNT}`, `${NAME} · ${HUNT}`]);
});

test("the single file has the brand inside it, and says that nothing is sent", async ({
  player,
  page,
  folder,
}) => {
  const file = join(folder, "games.html");
  expect(await wordgrid(["export", file, "--single-file", "--site", siteFile(folder)])).toMatchObject({
    code: 0,
  });
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator(".logo")).toHaveJSProperty("naturalHeight", 180);
  await expect(page.locator(".primary").first()).toHaveCSS("background-color", "rgb(11, 95, 165)");
  await expectOnlyTheirNames(page);
  await page.getByRole("link", { name: HUNT }).click();
  await player.openPanel("About");
  await expectOnlyTheirNames(page);
  await expect(player.dialog).toContainText("kept only in this browser");
  await expect(player.dialog).not.toContainText("IP address");
});

test("the privacy note follows a server with no log, and static pages", async ({
  player,
  page,
  server,
  staticSite,
  serveFiles,
}) => {
  const notes = [
    [server.url, /one cookie.*keeps no log of requests/],
    [(await serveFiles(staticSite)).url, /kept only in this browser.*no cookie.*sees your IP address/],
  ];
  for (const [url, note] of notes) {
    await page.goto(url);
    await player.openPanel("About");
    await expect(player.dialog).toContainText(note);
  }
});
