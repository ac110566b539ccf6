import { start } from "../shell/start.tsx";
import { FriendsPage } from "./page.tsx";

start({ friends: FriendsPage });
