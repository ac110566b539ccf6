/** What a host adds to the head of each built page: its choices, and its content policy. */
import { html } from "hono/html";
import { isBuiltIn } from "../languages/built-in.ts";
import type { PackedEdition } from "../languages/editions.ts";
import { blockedSlurs, slurs } from "../languages/slurs.generated.ts";
import type { SiteConfig } from "../protocol/site.ts";

export type SiteEditions = readonly [PackedEdition, ...PackedEdition[]];

export type SiteChoices = Omit<SiteConfig, "withheld">;

/** Where the built pages leave room for the tags that depend on the host. */
const HEAD_SLOT = '<meta name="wordgrid">';

/** Puts tags into a built page, with the config that its script reads. */
export function fillHead(page: string, choices: SiteChoices, tags: readonly string[] = []): string {
  // The built-in lists hold none of the blocked slurs, so their pages need not carry those.
  const builtIn = choices.editions.every(isBuiltIn);
  const config: SiteConfig = { ...choices, withheld: builtIn ? slurs : `${slurs} ${blockedSlurs}` };
  // Words are files of their own, which a page fetches only if it must deal.
  const json = JSON.stringify(config, (key, value: unknown) => (key === "packed" ? undefined : value));
  const configTag = tag`<meta name="wordgrid" content="${json}">`;
  return page.replace(HEAD_SLOT, () => [...tags, configTag].join("\n    "));
}

/** HTML in which every value is escaped. */
export function tag(strings: TemplateStringsArray, ...values: string[]): string {
  return String(html(strings, ...values));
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
