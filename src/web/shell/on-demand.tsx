import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { withText } from "../messages/locale.ts";
import { shellText } from "../messages/shell.ts";
import { Button } from "./controls.tsx";

export type OnDemand<Props> = ((props: Props) => VNode) & { preload(): void };

/** A component whose code is fetched when it is first shown, or ahead of that by `preload`. `frame` wraps what stands in for it. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  frame: (standIn: VNode) => VNode = (standIn) => standIn,
): OnDemand<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | undefined>(undefined);
  let started = false;
  const preload = (): void => {
    if (started) return;
    started = true;
    void withText(load())
      .catch(() => "failed" as const)
      .then((outcome) => {
        loaded.value = outcome;
      });
  };
  const View = (props: Props): VNode => {
    preload();
    const Loaded = loaded.value;
    if (Loaded === undefined) return frame(<p class="waiting">{shellText.loading}</p>);
    return Loaded === "failed" ? frame(<NotLoaded />) : <Loaded {...props} />;
  };
  return Object.assign(View, { preload });
}

/** Browsers remember a failed import, so only a reload tries again. */
export function NotLoaded(): VNode {
  return (
    <div class="article stack centred" role="alert">
      <p>{shellText.notLoaded}</p>
      <Button label={shellText.reload} onPress={() => location.reload()} />
    </div>
  );
}
