import { readFileSync } from "node:fs";
import { bundleScript } from "./script.ts";
import { fromRoot } from "./vite-config.ts";

/** Neither may appear inside a script element. The escapes mean the same to JavaScript. */
export function inline(code: string): string {
  // The marks that help a bundler only get in a reader's way.
  return code
    .replaceAll("/* @__PURE__ */ ", "")
    .replaceAll("</script", "<\\/script")
    .replaceAll("<!--", "<\\x21--");
}

/** The single file, with slots left for a host's config and lexicon. Its code is not minified. */
export async function singleFileTemplate(): Promise<string> {
  const app = await bundleScript("src/web/single-file.ts", { readable: true });
  const dealer = await bundleScript("src/web/workers/puzzle-worker.ts", { readable: true });
  const icon = readFileSync(fromRoot("src/web/public/icon.svg"), "base64");
  return `<!doctype html>
<!--
Wordgrid in one file. It needs no network and no tools: open it in a browser, or change it in an editor.
In order, it holds the styles, the words and the calendar (gzipped, in base 85), any translation, the code that
deals, and the pages' code.
The word lists' notices are under About.

${readFileSync(fromRoot("LICENSE"), "utf8")}-->
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="wordgrid">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Wordgrid</title>
    <link rel="icon" href="data:image/svg+xml;base64,${icon}">
    <style>
${app.css.replaceAll("}", "}\n")}
    </style>
  </head>
  <body>
    <div id="app"><noscript>{needsScript}</noscript></div>
    <script type="text/plain" id="lexicon"></script>
    <script id="language"></script>
    <script type="text/plain" id="dealer">
${inline(dealer.code)}
    </script>
    <script>
${inline(app.code)}
    </script>
  </body>
</html>
`;
}
