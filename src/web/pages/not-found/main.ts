/** The page comes in the site's first language, and is put into the reader's here, since a file server cannot choose. */
import { loadCatalogue } from "../../messages/catalogue.ts";
import { createApp } from "../app.ts";
import { website } from "../website.ts";

void createApp(website("home"), window).then(async ({ app }) => {
  const { locale, documents, shell } = await loadCatalogue(app.text);
  document.documentElement.lang = locale;
  document.title = `${documents.notFoundTitle} · ${shell.siteName}`;
  document.querySelector("h1")?.replaceChildren(documents.notFound);
  document.querySelector("a")?.replaceChildren(documents.playToday);
});
