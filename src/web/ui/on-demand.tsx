import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../platform/app.ts";
import { download } from "../platform/download.ts";
import { Button } from "./controls.tsx";

export type OnDemand<Props> = ((props: Props) => VNode | null) & { preload(): Promise<unknown> };

/** A page that is whole without a view passes this as `frame`, so that nothing stands in for the view. */
export const UNSEEN = (): null => null;

/**
 * Gives a view whose code is fetched when it is first shown, or ahead of that by `preload`. It waits for the later
 * services too, so it may call `useFullApp`. `frame` wraps the words that stand in for it meanwhile.
 */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  frame: (standIn: VNode) => VNode | null = (standIn) => standIn,
): OnDemand<Props> {
  const code = download(load);
  const View = (props: Props): VNode | null => {
    const { text, rest } = useApp();
    void code.start();
    void rest.start();
    const [Loaded, services] = [code.outcome.value, rest.outcome.value];
    if (Loaded === "failed" || services === "failed") return frame(<NotLoaded />);
    if (!Loaded || !services) return frame(<p class="waiting">{text.shell.loading}</p>);
    return (
      <services.Provider>
        <Loaded {...props} />
      </services.Provider>
    );
  };
  return Object.assign(View, { preload: code.start });
}

/** A game is saved at every move and as its page unloads, so a reload loses nothing. */
export function NotLoaded(): VNode {
  const { text, site } = useApp();
  useEffect(() => void site.reloadIfUpdated(), []);
  return (
    <div class="article stack centred" role="alert">
      <p>{text.shell.notLoaded}</p>
      <Button label={text.shell.reload} onPress={() => location.reload()} />
    </div>
  );
}
