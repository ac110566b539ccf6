import { start } from "../shell/start.tsx";
import { CheatlePage } from "./page.tsx";

start({ cheatle: CheatlePage });
