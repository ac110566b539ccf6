import { MakerPage } from "../../features/maker/page.tsx";
import { start, withRest } from "../start.tsx";
import { website } from "../website.ts";

start(website("make"), { make: withRest(MakerPage) });
