import { existsSync, readdirSync } from "node:fs";
import { ROOT } from "./wordgrid.ts";

const indexOf = (code) => `${ROOT}src/languages/${code}/messages/index.ts`;

/** Each translation, by its language's code. */
export const translations = Object.fromEntries(
  await Promise.all(
    readdirSync(`${ROOT}src/languages`)
      .filter((code) => existsSync(indexOf(code)))
      .map(async (code) => [code, (await import(indexOf(code))).default]),
  ),
);
