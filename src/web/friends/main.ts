import { placeText } from "../messages/places.ts";
import { start } from "../shell/start.tsx";
import { FriendsPage } from "./page.tsx";

start({ friends: FriendsPage }, () => placeText.names.friends);
