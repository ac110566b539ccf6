import { CheatlePage } from "./cheatle/page.tsx";
import { GriddlePage } from "./griddle/page.tsx";
import { HomePage } from "./home/page.tsx";
import { start } from "./shell/start.tsx";

start({ home: HomePage, cheatle: CheatlePage, griddle: GriddlePage });
