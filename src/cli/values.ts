/** Parses the values of options. */
import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

/** Gives the address of a site's root, ending in a slash. */
export function rootUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    !/^[\w.:[\]-]+$/.test(url.host) ||
    url.username ||
    url.search
  ) {
    throw new InvalidArgumentError("Use a plain address that begins with http:// or https://.");
  }
  return url.origin + url.pathname.replace(/\/*$/, "/");
}

/** Gives a path with a slash at each end. */
export function basePath(text: string): string {
  if (/[?#\\:]|(^|\/)\.\.?(\/|$)/.test(text)) throw new InvalidArgumentError("Use a path such as /games/.");
  return `/${text}/`.replace(/\/+/g, "/");
}
