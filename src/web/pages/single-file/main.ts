import { CheatlePage } from "../../features/cheatle/page.tsx";
import { GriddlePage } from "../../features/griddle/page.tsx";
import { HomePage } from "../../features/home/page.tsx";
import { MakerPage } from "../../features/maker/page.tsx";
import { start, withRest } from "../start.tsx";
import { singleFile } from "./site.ts";

start(singleFile(), {
  home: HomePage,
  cheatle: CheatlePage,
  griddle: GriddlePage,
  make: withRest(MakerPage),
});
