import { readdirSync } from "node:fs";

const folder = new URL("../web/messages/", import.meta.url);
const part = async (locale, name) => (await import(new URL(`${locale}/${name}.ts`, folder).href)).text;

/** Each language's whole catalogue is here under its code. */
export const catalogues = Object.fromEntries(
  await Promise.all(
    readdirSync(folder)
      .filter((name) => !name.includes("."))
      .map(async (locale) => [
        locale,
        {
          ...(await part(locale, "first")),
          ...(await part(locale, "home")),
          ...(await part(locale, "rest")),
        },
      ]),
  ),
);

export const { en: english, ...translations } = catalogues;
