/** What the upgrade tests do with either version. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { listWords } from "../../src/index.ts";
import { asOf } from "../../src/testing/wordgrid.ts";
import { expect, lexicon, type Player } from "../player.ts";

/** Its today is puzzle 2's day, so that an export is quick. */
export async function command({ cli }, args: string[], input = "") {
  const child = spawn(process.execPath, [...asOf("2026-01-02"), cli, ...args]);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}

export async function exportWith(version, target: string, ...flags: string[]) {
  const days = flags.includes("--single-file") ? [] : ["--days", "0"];
  expect(await command(version, ["export", target, ...days, ...flags])).toMatchObject({ code: 0 });
}

/** A host's own words, in a file as untidy as hosts' files are. */
export function ownList(folder: string) {
  const words = listWords(lexicon).flatMap(({ word, familiar }) =>
    familiar && !word.includes("z") ? [word] : [],
  );
  const file = join(folder, "my words.txt");
  writeFileSync(file, `# Ours\r\n${words.join("\r\n").toUpperCase()}\r\nCafé\r\n"naïve",12\r\nit's\r\n`);
  return file;
}

/** Release 1's menu differs from later ones, and its home page has none. */
export async function openPanel(player: Player, name: string) {
  await player.page.getByRole("heading", { level: 1 }).waitFor();
  if (await player.button("Menu").isVisible()) await player.button("Menu").click();
  await player.page.getByRole("button", { name }).last().click();
  await player.page.getByRole("dialog", { name }).waitFor();
  await expect(player.dialog.locator(".waiting")).toHaveCount(0);
  await expect(player.dialog).not.toContainText("could not be loaded");
}

export async function expectPlace(player: Player, sentence: string | RegExp) {
  await player.result.waitFor();
  if (await player.button("Standings").isVisible()) await player.button("Standings").click();
  await expect(player.page.getByLabel("Standings").last()).toContainText(sentence);
}

/** The page's script, whose name differs from build to build. */
export const scriptOf = ({ page }: Player) => page.locator("script[src]").first().getAttribute("src");

export const workerInstalled = ({ page }: Player) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

/** Has the browser look for a new service worker, as it does when the player comes back to a tab. */
export async function workerWaiting(player: Player) {
  await player.setHidden(false);
  await expect
    .poll(() => player.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)), {
      timeout: 60_000,
    })
    .toBe(true);
}
