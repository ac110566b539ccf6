import { RoomPage } from "../../features/rooms/page.tsx";
import { start, withRest } from "../start.tsx";
import { website } from "../website.ts";

start(website("room"), { room: withRest(RoomPage) });
