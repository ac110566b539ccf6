/** As `word-data.ts`, for the single file, which holds these compressed. */
import { host } from "#host";
import type { Labels } from "../../languages/editions.ts";

export async function loadPageLabels(): Promise<Labels> {
  return JSON.parse(await host.readFile("labels.json")) as Labels;
}

export async function loadNotices(): Promise<string> {
  return JSON.parse(await host.readFile("notices.json")) as string;
}
