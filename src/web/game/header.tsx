import type { ComponentChildren, VNode } from "preact";
import { type Game, type Puzzle, recordOf } from "../../play/game.ts";
import { isDaily } from "../../play/puzzle.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { openPanel } from "../shell/panels.tsx";
import { linkTo } from "../shell/route.ts";

interface HeaderProps {
  readonly game: Game;
  readonly puzzle?: Puzzle;
  readonly children?: ComponentChildren;
}

export function Header({ game, puzzle, children }: HeaderProps): VNode {
  return (
    <header class="bar">
      <a class="icon-button" href={linkTo("home")} aria-label="Wordgrid home">
        <Icon name="back" />
      </a>
      <h1>
        {recordOf({ game: game }).title}{" "}
        {puzzle && <small>{isDaily(puzzle) ? `#${puzzle.number}` : "Practice"}</small>}
      </h1>
      {children}
      <IconButton icon="menu" label="Menu" onPress={() => openPanel("Menu")} />
    </header>
  );
}
