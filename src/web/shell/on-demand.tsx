import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";

export type OnDemand<Props> = ((props: Props) => VNode) & { preload(): void };

/** A component whose code is fetched when it is first shown, or ahead of that by `preload`. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): OnDemand<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | undefined>(undefined);
  let started = false;
  const preload = (): void => {
    if (started) return;
    started = true;
    void load()
      .catch(() => "failed" as const)
      .then((outcome) => {
        loaded.value = outcome;
      });
  };
  const View = (props: Props): VNode => {
    preload();
    const Loaded = loaded.value;
    if (Loaded === undefined) return <p class="waiting">Loading…</p>;
    if (Loaded !== "failed") return <Loaded {...props} />;
    // Browsers remember a failed import, so only a reload tries again.
    return (
      <div class="stack centred" role="alert">
        <p>This part could not be loaded. Your game is saved.</p>
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
    );
  };
  return Object.assign(View, { preload });
}
