import { start } from "../shell/start.tsx";

start({});
