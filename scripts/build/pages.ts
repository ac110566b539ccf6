/** Builds the website's files, and the template of the single file. */
import { readdirSync, readFileSync } from "node:fs";
import type { RestText } from "../../src/web/messages/en/rest.ts";
import { type Bundle, bundle, classicScript, fromRoot, WEBSITE } from "./vite-config.ts";

const read = (path: string): string => readFileSync(fromRoot(path), "utf8");

/** Gives each file by its path in dist/. */
export async function buildPages(): Promise<Map<string, string | Uint8Array>> {
  const [website, serviceWorker, app, dealer] = await Promise.all([
    bundle(WEBSITE),
    bundle(classicScript("src/web/workers/service-worker.ts", { minify: true })),
    bundle(classicScript("src/web/pages/single-file/main.ts", { minify: false })),
    bundle(classicScript("src/web/workers/puzzle-worker.ts", { minify: false })),
  ]);
  const slots: Record<string, string> = {
    LICENSE: `${read("LICENSE")}\n${noticesOf(app, dealer)}`,
    ICON: btoa(read("src/web/pages/public/icon.svg")),
    STYLES: String(app.files.get("styles.css")),
    DEALER: inlineScript(dealer),
    APP: inlineScript(app),
  };
  const template = read("src/web/pages/single-file/template.txt");
  return new Map([
    ...Array.from(website.files, ([path, file]) => [`pages/${path}`, file] as const),
    ["pages/sw.js", String(serviceWorker.files.get("script.js"))],
    ["pages/licenses.txt", noticesOf(website, serviceWorker, dealer)],
    ["single-file.html", template.replace(/%([A-Z]+)%/g, (slot, name: string) => slots[name] ?? slot)],
    ["documents.json", JSON.stringify(await documents())],
  ]);
}

function noticesOf(...bundles: Bundle[]): string {
  const notices = bundles
    .flatMap(({ libraries }) => libraries)
    .map(({ name, version, identifier, text = "" }) => `${name} ${version} (${identifier})\n\n${text}\n`);
  return [...new Set(notices)].sort().join("\n");
}

/** Neither of these may appear inside a script element, and the escapes mean the same to JavaScript. */
function inlineScript({ files }: Bundle): string {
  return String(files.get("script.js")).replaceAll("</script", "<\\/script").replaceAll("<!--", "<\\x21--");
}

/** A host's command writes these words into the HTML files, and it cannot import the catalogues. */
async function documents(): Promise<Record<string, RestText["documents"]>> {
  const locales = readdirSync(fromRoot("src/web/messages")).filter((name) => !name.includes("."));
  const entries = locales.map(async (locale) => {
    const { text } = (await import(`../../src/web/messages/${locale}/rest.ts`)) as { text: RestText };
    return [locale, text.documents] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
