import { effect } from "@preact/signals";
import { GAMES, recordOf } from "../play/game.ts";
import { CheatlePage } from "./cheatle/page.tsx";
import { GriddlePage } from "./griddle/page.tsx";
import { HomePage } from "./home/page.tsx";
import { MakePage } from "./make/page.tsx";
import { placeText } from "./messages/places.ts";
import { shellText } from "./messages/shell.ts";
import { route } from "./shell/route.ts";
import { start } from "./shell/start.tsx";

// A website's pages each have a title of their own.
function showTitle(): void {
  const game = GAMES.find((name) => name === route.value.page);
  const name = game ? recordOf({ game }).title : route.value.page === "make" && placeText.names.make;
  document.title = name ? `${name} · ${shellText.siteName}` : shellText.siteName;
}

const pages = { home: HomePage, cheatle: CheatlePage, griddle: GriddlePage, make: MakePage };
void start(pages).then(() => effect(showTitle));
