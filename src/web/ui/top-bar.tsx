/** Every page but the home page has this bar at its top, with the way home. */
import "./top-bar.css";
import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../platform/app.ts";
import type { Params } from "../platform/router.ts";
import { Button, ICONS, Icon } from "./controls.tsx";
import { Logo } from "./logo.tsx";

interface TopBarProps {
  readonly title: ComponentChildren;
  readonly class?: string;
  readonly homeParams?: Params;
  readonly children?: ComponentChildren;
}

export function TopBar({ title, class: look = "", homeParams, children }: TopBarProps): VNode {
  const { text, router } = useApp();
  return (
    <header class={`bar ${look}`}>
      <a class="icon-button" href={router.linkTo("home", homeParams)} aria-label={text.shell.home}>
        <Icon path={ICONS.back} />
      </a>
      <Logo />
      <h1>{title}</h1>
      {children}
    </header>
  );
}

export function MenuButton(): VNode {
  const { text, activity } = useApp();
  return <Button icon={ICONS.menu} label={text.shell.menu} onPress={() => activity.openPanel("menu")} />;
}
