import { ok } from "node:assert";
import type { Page } from "@playwright/test";
import { eventually } from "./wordgrid.ts";

const LOADED = `!document.querySelector("#app") || [...document.fonts].some(({ family }) => family.includes("Wordgrid Serif"))`;

/** Waits for our own type, on a page that loads it, so that what is seen does not depend on the machine's. */
export async function fontsIn(page: Page): Promise<void> {
  await eventually(async () => ok(await page.evaluate(LOADED), "the fonts have not come"));
}
