import { start } from "../shell/start.tsx";
import { GriddlePage } from "./page.tsx";

start({ griddle: GriddlePage });
