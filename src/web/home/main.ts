import { start } from "../shell/start.tsx";
import { HomePage } from "./page.tsx";

start({ home: HomePage });
