import { randomUUID } from "node:crypto";
import { askAs } from "../src/testing/api.ts";
import { CLI, steppingBy } from "../src/testing/wordgrid.ts";
import { cheatleOf, DAY, expect, test } from "./player.ts";

const { top } = cheatleOf();
const cheatleTable = ({ page }) => page.getByRole("region", { name: "Cheatle", exact: true });

async function startGroup(player, name, nickname) {
  await player.page.goto("./");
  await player.page.getByRole("link", { name: "Friends" }).click();
  await player.page.getByLabel("Group name").fill(name);
  await player.page.getByLabel("Your nickname").fill(nickname);
  await player.button("Start a group").dblclick();
  return player.page.getByRole("textbox", { name: "Invitation" }).inputValue();
}

async function join(player, nickname) {
  await player.page.getByLabel("Your nickname").fill(nickname);
  await player.button("Join").click();
}

const WEEK_OVER = "2026-06-15T12:00Z";
/** A week's points go by the server's clock, so this test's server keeps the browsers' time. */
const inTheirWeek = test.extend({
  weekServer: async ({ ownServer }, use) => {
    const offsets = [`${DAY}T12:00Z`, WEEK_OVER].map((time) => Date.parse(time) - Date.now());
    await use(await ownServer(["--no-log"], CLI, steppingBy(...offsets)));
  },
  baseURL: ({ weekServer }, use) => use(weekServer.url),
});

inTheirWeek(
  "three people start a group, join, play and compare",
  async ({ player: ann, anotherPlayer, weekServer }) => {
    const [bo, cy] = [await anotherPlayer(), await anotherPlayer()];
    const link = await startGroup(ann, "<i>The Smiths", "Ann");
    await expect(ann.page.getByRole("navigation", { name: "Your groups" })).toHaveCount(0);

    await bo.start("cheatle/");
    await bo.enter(top[0], top[1]);
    await bo.finish();
    await bo.page.goto(`${link}).`);
    await expect(bo.page.getByRole("heading", { name: "<i>The Smiths" })).toBeVisible();
    await join(bo, "\u0410NN");
    await expect(bo.page.getByRole("alert")).toContainText("one that looks like it");
    await join(bo, "<b>Bo");
    await expect(cheatleTable(bo)).toContainText(/1<b>Bo you.*Yet to play: Ann/);

    await cy.page.goto(link);
    await join(cy, "Cy");
    await expect(cheatleTable(cy)).toContainText("Yet to play: you, Ann");
    expect((await cy.page.content()).toLowerCase()).not.toContain(top[0]);
    await cy.page.goBack();
    expect(cy.page.url()).not.toContain("friends");

    await ann.page.goto("./");
    await expect(ann.page.locator(".friends-today")).toContainText("Played today: <b>Bo");
    await ann.start("cheatle/");
    await ann.enter(...top.slice(1, 4));
    await ann.finish();
    await ann.button("1st of 2 in <i>The Smiths").click();
    const friends = ann.page.getByRole("region", { name: "Friends" });
    await expect(friends).toContainText(`Only you found ${top[2]} and ${top[3]}`, { ignoreCase: true });
    expect((await ann.page.content()).toLowerCase()).not.toContain(top[0]);
    await friends.getByText("<b>Bo").first().click();
    await ann.button(`Show ${top[0].length} letters`).click();
    await expect(friends.locator("[open]")).toContainText(`Only <b>Bo found${top[0]}`);
    await ann.button("Bravo").dblclick();
    await expect(ann.button("Bravo")).toHaveAttribute("aria-pressed", "true");

    await bo.page.clock.fastForward(30_000);
    await cheatleTable(bo).getByText("👏").click();
    await expect(cheatleTable(bo).locator(".mine")).toContainText("Bravo from Ann");
    await expect(bo.page.locator(".leader")).toHaveText("In the lead: Ann");
    weekServer.child.kill("SIGUSR2");
    await bo.page.clock.setSystemTime(WEEK_OVER);
    await bo.page.reload();
    await bo.button("Won last week: Ann").click();
    await expect(bo.page.getByRole("radio", { name: "Last week" })).toBeChecked();
    await expect(bo.page.locator(".leader")).toHaveText("Winner: Ann");
    await expect(bo.page.locator(".week-table .total")).toHaveText(["3", "2", "0"]);
    for (const _ of [1, 2, 3, 4, 5]) await bo.button("Earlier day").click();
    await bo.page.reload();
    await expect(cheatleTable(bo).locator(".place")).toHaveText(["1", "2"]);

    await friends.getByRole("link", { name: "Open the group" }).click();
    await ann.button("Group settings").click();
    await ann.button("Leave the group").click();
    await ann.button("Leave").click();
    await ann.button("Start a group").waitFor();
    await bo.page.goto("friends/");
    await bo.button("Won last week: a former member").waitFor();
  },
);

test("an owner renames a group, removes a member and hands it on, and the next one deletes it", async ({
  player: ann,
  anotherPlayer,
}) => {
  const [bo, cy] = [await anotherPlayer(), await anotherPlayer()];
  const link = await startGroup(ann, "<i>The Smiths", "Ann");
  for (const [member, nickname] of [
    [bo, "<b>Bo"],
    [cy, "Cy"],
  ]) {
    await member.page.goto(link);
    await join(member, nickname);
    await cheatleTable(member).waitFor();
  }
  await ann.page.reload();
  await ann.button("Group settings").click();
  await ann.page.getByLabel("Group name").fill("Smiths");
  await ann.page.keyboard.press("Enter");
  await ann.button("Remove Cy").click();
  await ann.button("Remove").click();
  await expect(ann.dialog).toContainText("2 members");
  await cy.page.goto("./");
  await expect(cy.page.locator(".friends-today")).toHaveCount(0);
  await cy.page.getByRole("link", { name: "Friends" }).click();
  await expect(cy.page.getByRole("main")).toContainText("You are no longer in <i>The Smiths");
  await cy.page.goto(link);
  await expect(cy.page.getByRole("alert")).toContainText("has been replaced");

  await ann.button("Leave the group").click();
  await expect(ann.dialog).toContainText("<b>Bo becomes its owner");
  await ann.button("Leave").click();
  await ann.button("Start a group").waitFor();
  await bo.page.reload();
  await expect(bo.page.getByRole("heading", { name: "Smiths", exact: true })).toBeVisible();
  await bo.button("Group settings").click();
  await bo.button("Delete the group").click();
  await bo.button("Delete").click();
  await expect(bo.button("Start a group")).toBeVisible();
});

test("a relaxed game and one that was not sent are told apart, and the table outlasts the network", async ({
  player,
  page,
  context,
  baseURL,
}) => {
  await player.store([["wordgrid:settings", '{"relaxed":true,"posting":false}']]);
  for (const game of ["cheatle/", "griddle/"]) {
    await player.start(game);
    await player.finish();
  }
  await startGroup(player, "Us", "Me");
  await expect(cheatleTable(player)).toContainText("Your game is relaxed");
  const griddle = page.getByRole("region", { name: "Griddle 5×5" });
  await expect(griddle).toContainText("Sending your results is turned off");
  await player.button("Turn it on").click();
  await expect(griddle.locator(".mine")).toContainText("0 tries");
  await context.setOffline(true);
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("alert").first()).toContainText("may be out of date");
  await expect(griddle.locator(".mine")).toBeVisible();

  // Nobody could use this place again, so erasing gives it up.
  await context.setOffline(false);
  const secret = (await player.stored())["wordgrid:player"];
  await page.goto("./");
  await player.openPanel("Settings");
  await player.button("Erase all").click();
  await expect(page.getByLabel("Also delete my games, results and groups")).toBeChecked();
  await expect(player.dialog).toContainText("passes to another member");
  await player.button("Erase everything").click();
  await expect.poll(() => player.stored()).toEqual({});
  expect((await askAs(baseURL, secret, "GET groups")).body.groups ?? []).toEqual([]);
});

test("a member who is removed while on an ending's Friends tab is told, and sees their result", async ({
  player,
  page,
  baseURL,
}) => {
  const owner = randomUUID();
  const { id, invite } = (await askAs(baseURL, owner, "POST groups", { name: "Us", nickname: "Ann" })).body;
  await player.start("cheatle/");
  await player.finish();
  await askAs(baseURL, (await player.stored())["wordgrid:player"], `POST invites/${invite}`, {
    nickname: "Bo",
  });
  await page.goto("friends/");
  await cheatleTable(player).waitFor();
  await page.goto("cheatle/");
  await player.button("Friends").click();
  await expect(page.getByRole("region", { name: "Friends" })).toContainText("Bo");
  const { members } = (await askAs(baseURL, owner, `GET groups/${id}/${DAY}`)).body;
  await askAs(baseURL, owner, `DELETE groups/${id}/members/${members[1].id}`);
  await page.clock.fastForward(30_000);
  await expect(page.locator(".notice")).toContainText(/You are no longer in .Us/);
  await expect(player.result).toBeVisible();
});
