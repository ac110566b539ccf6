import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type { RunOptions } from "axe-core";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Names what axe finds, by its usual rules unless `runOnly` chooses others. It loads axe once for each document,
 * where axe's own Playwright package loads it twice for each run, which takes longer than the run does.
 */
export async function axeFaults(page: Page, runOnly?: RunOptions["runOnly"]): Promise<string[]> {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${SOURCE}\n;null`);
  return page.evaluate(
    async (options) =>
      (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`),
      ),
    { resultTypes: ["violations"], ...(runOnly && { runOnly }) },
  );
}
