import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears keys wherever the focus is, unless a dialog covers `owner`. Shortcuts and the keys of an input method
 * are left alone. `onKey` says whether it used the key.
 */
export function useKeys(owner: RefObject<Element | null>, onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      // Option and AltGr type accents and letters such as ß, and Windows reports AltGr as Ctrl with Alt.
      const types = event.altKey && /^(Dead|[^ -~])$/.test(event.key);
      if (event.metaKey || (!types && (event.ctrlKey || event.altKey))) return;
      const covered = document.querySelector("dialog[open]") !== owner.current?.closest("dialog");
      if (covered || isComposing(event)) return;
      if (latest.current(event)) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, [owner]);
}

/** Android reports 229 for every key, and Safari does for the Enter that ends a composition. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
