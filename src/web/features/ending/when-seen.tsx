import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A review waits in a hidden tab. This holds back its work, and its request, until the tab is first opened. */
export function WhenSeen({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const seen = useSignal(false);
  useLayoutEffect(() => {
    // The observer is told before the paint, so what follows the box is never seen to move.
    const watcher = new ResizeObserver(() => {
      if (!box.current?.offsetWidth) return;
      watcher.disconnect();
      seen.value = true;
    });
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={box} class="coach">
      {seen.value && children}
    </div>
  );
}
