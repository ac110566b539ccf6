import { HomePage } from "../../features/home/page.tsx";
import { start } from "../start.tsx";
import { website } from "../website.ts";

start(website("home"), { home: HomePage });
