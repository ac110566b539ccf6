/** What a host adds to the head of each built page: its choices, and its content policy. */
import { html } from "hono/html";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import type { BrandConfig } from "../protocol/brand.ts";
import type { SiteConfig } from "../protocol/site.ts";
import type { SiteLanguage } from "./languages.ts";

export type SiteChoices = Pick<SiteConfig, "api" | "siteUrl" | "log" | "version" | keyof BrandConfig>;

/** Where the built pages leave room for the tags that depend on the host. */
const HEAD_SLOT = '<meta name="wordgrid">';

/** Puts tags into a built page, with the config that its script reads. */
export function fillHead(
  page: string,
  languages: readonly [SiteLanguage, ...SiteLanguage[]],
  choices: SiteChoices,
  tags: readonly string[] = [],
): string {
  const [first] = languages;
  const config: SiteConfig = {
    ...first.config,
    languages: languages.map(({ code }) => code) as [string, ...string[]],
    translated: languages.flatMap(({ locale }) => (locale === DEFAULT_LANGUAGE ? [] : locale)),
    ...choices,
  };
  const configTag = tag`<meta name="wordgrid" content="${JSON.stringify(config)}">`;
  return page
    .replace('<html lang="en">', `<html lang="${first.locale}">`)
    .replace(HEAD_SLOT, () => [...tags, configTag].join("\n    "));
}

/** Writes a page's `{messages}` into it. */
export function fillWords(page: string, { documents }: SiteLanguage): string {
  return page.replace(/\{(\w+)\}/g, (slot, name: string) => tag`${documents[name] ?? slot}`);
}

/** HTML in which every value is escaped. */
export function tag(strings: TemplateStringsArray, ...values: string[]): string {
  return String(html(strings, ...values));
}

export function escaped(text: string): string {
  return tag`${text}`;
}

/** Pages load nothing from another host and run no inline code. They may talk to the standings server. */
export function contentPolicy(apiOrigin: string = ""): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "manifest-src 'self'",
    `connect-src 'self' ${apiOrigin}`.trim(),
    "base-uri 'self'",
    "form-action 'none'",
  ].join("; ");
}
