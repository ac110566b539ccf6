import { placeText } from "../messages/places.ts";
import { start } from "../shell/start.tsx";
import { RoomPage } from "./page.tsx";

start({ room: RoomPage }, () => placeText.names.room);
