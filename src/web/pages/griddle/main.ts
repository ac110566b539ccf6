import { GriddlePage } from "../../features/griddle/page.tsx";
import { start } from "../start.tsx";
import { website } from "../website.ts";

start(website("griddle"), { griddle: GriddlePage });
