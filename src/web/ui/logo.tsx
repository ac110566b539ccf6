import type { VNode } from "preact";
import { useApp } from "../platform/app.ts";

/** Shows the host's logo, if there is one, as high as a line of text. It stands beside the name, so it has no words. */
export function Logo(): VNode | undefined {
  const { logo } = useApp().site;
  return logo && <img class="logo" alt="" {...logo} />;
}
