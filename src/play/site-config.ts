/** What a host's choices tell the pages. It travels as JSON in a `<meta name="wordgrid">`. */
export interface SiteConfig {
  /** The id of the site's lexicon. */
  readonly lexicon: string;
  /** The root of the server that keeps standings, absolute or from the site's root. Without one there are none. */
  readonly api?: string | undefined;
  /** The site's public address, if the host gave it. */
  readonly siteUrl?: string | undefined;
}

export function lexiconPath(id: string): string {
  return `lexicon-${id}.txt`;
}
