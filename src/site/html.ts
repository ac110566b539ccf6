import { html } from "hono/html";
import type { SiteConfig } from "../play/site-config.ts";

/** Where the built pages leave room for the tags that depend on the host. */
const HEAD_SLOT = '<meta name="wordgrid">';

/** Puts tags into a built page, with the config that its script reads. */
export function fillHead(page: string, config: SiteConfig, tags: readonly string[] = []): string {
  const configTag = tag`<meta name="wordgrid" content="${JSON.stringify(config)}">`;
  return page.replace(HEAD_SLOT, () => [...tags, configTag].join("\n    "));
}

/** HTML in which every value is escaped. */
export function tag(strings: TemplateStringsArray, ...values: string[]): string {
  return String(html(strings, ...values));
}
