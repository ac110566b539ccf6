/** A projector, or a phone that waits in the lobby, should not go dark. */

/**
 * A browser lets go of the lock whenever the tab is hidden, and Safari grants it only during a press. A finger that
 * traces a word makes no click.
 */
const CHANCES = ["visibilitychange", "pointerup", "click", "keydown"];

/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  let lock: WakeLockSentinel | undefined;
  const isHeld = (): boolean => lock?.released === false;
  const take = async (): Promise<void> => {
    if (document.hidden || isHeld()) return;
    const taken = await navigator.wakeLock?.request().catch(() => undefined);
    if (listening.signal.aborted || isHeld()) await taken?.release();
    else lock = taken;
  };
  void take();
  for (const name of CHANCES)
    document.addEventListener(name, take, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    void lock?.release();
  };
}
