/** Type shrinks here until it fits, and a style sheet multiplies its size by `--fit`. */
import { useLayoutEffect } from "preact/hooks";

const SCALES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.44];

/** Tells whether any size would do. */
export function shrinkToFit(element: HTMLElement, fits: () => boolean): boolean {
  return SCALES.some((scale) => {
    element.style.setProperty("--fit", `${scale}`);
    return fits();
  });
}

/** Calls `refit` at once, and whenever the text, the window or the fonts change. */
export function useRefit(refit: () => void, text: string): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener("resize", refit, listening);
    document.fonts.addEventListener("loadingdone", refit, listening);
    refit();
    return () => listening.abort();
  }, [text]);
}
