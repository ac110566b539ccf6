import { FriendsPage } from "../../features/groups/page.tsx";
import { start, withRest } from "../start.tsx";
import { website } from "../website.ts";

start(website("friends"), { friends: withRest(FriendsPage) });
