import { placeText } from "../messages/places.ts";
import { start } from "../shell/start.tsx";
import { MakePage } from "./page.tsx";

start({ make: MakePage }, () => placeText.names.make);
