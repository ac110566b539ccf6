import "./panels.css";
import type { VNode } from "preact";
import { PanelButtons } from "../shell/panels.tsx";
import { linkTo, route } from "../shell/route.ts";

export function Menu(): VNode {
  return (
    <nav class="menu" aria-label="Menu">
      <a href={linkTo(route.value.page, { practice: 1 })}>Practice</a>
      <PanelButtons />
    </nav>
  );
}
