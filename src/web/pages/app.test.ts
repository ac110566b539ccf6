import { expect, test } from "vitest";
import { builtInOffers } from "../../languages/built-in.ts";
import { createApp } from "./app.ts";

const [english, spanish] = builtInOffers(["en", "es"]);

function open({ browser = "en", isOnline = true }) {
  const stored = new Map();
  const site = {
    config: { ...english, languages: ["en", "es"], translated: ["es"], version: "1" },
    address: () => ({ page: "home", query: "" }),
    link: (page, query) => `/${page}${query}`,
    readFile: async () => (isOnline ? JSON.stringify(spanish) : Promise.reject(new Error("offline"))),
  };
  return createApp(site, {
    location: new URL("https://games.example/"),
    history: { state: null },
    document: { referrer: "" },
    navigator: { languages: [browser] },
    localStorage: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
  });
}

test("two apps share no language, settings, notices or open panel", async () => {
  const [{ app: one }, { app: other }] = await Promise.all([open({}), open({ browser: "es-MX" })]);
  one.settings.change({ theme: "dark" });
  one.notices.show("id", "Hello");
  one.activity.openPanel("menu");
  const stateOf = ({ text, dictionary, settings, notices, activity }) => [
    text.cheatle.play,
    dictionary.language.code,
    settings.value.theme,
    notices.list.value.length,
    activity.panel.value,
  ];
  expect(stateOf(one)).toEqual(["Play", "en", "dark", 1, "menu"]);
  expect(stateOf(other)).toEqual(["Jugar", "es", "system", 0, undefined]);
});

test("an app whose puzzles' language is out of reach cannot play, but can say so in the reader's", async () => {
  const { app, canPlay } = await open({ browser: "es", isOnline: false });
  expect([canPlay, app.text.shell.reload]).toEqual([false, "Recargar"]);
});
