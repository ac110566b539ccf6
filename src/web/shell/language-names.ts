/** What languages are called, as the browser knows them. */

/** In the pages' language unless another is given, and as it stands inside a sentence. */
export function languageName(code: string, locale: string = document.documentElement.lang): string {
  return new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code;
}

/** What its own speakers call it, for someone who cannot read the rest of the page. */
export function ownName(code: string): string {
  return languageName(code, code).replace(/^./u, (first) => first.toUpperCase());
}
