import type { Page } from "@playwright/test";

/** Names all text that leaves the screen, breaks inside a word, or runs under what follows it. */
export function textThatDoesNotFit(page: Page) {
  return page.evaluate(() => {
    const visible = (selector) =>
      [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const faults = [];

    for (const part of visible("h1, h2, p, a, button, .button, label")) {
      const { left, right } = part.getBoundingClientRect();
      // Griddle's tries scroll sideways on purpose.
      if ((left < -1 || right > innerWidth + 1) && !part.closest(".record .tries"))
        faults.push(`off the screen: ${part.textContent}`);
    }

    for (const line of visible(".feedback > span")) {
      const spill = line.getBoundingClientRect().bottom - line.parentElement.getBoundingClientRect().bottom;
      if (spill > 1) faults.push(`spills: ${line.textContent}`);
    }

    const texts = visible("body *")
      .flatMap((part) => [...part.childNodes])
      .filter((node) => node instanceof Text);
    const range = new Range();
    for (const text of texts) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`split: ${word}`);
      }
    }
    return faults;
  });
}
