import { CheatlePage } from "../../features/cheatle/page.tsx";
import { start } from "../start.tsx";
import { website } from "../website.ts";

start(website("cheatle"), { cheatle: CheatlePage });
