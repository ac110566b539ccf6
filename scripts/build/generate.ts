/** Writes the files that the source imports but that are not committed: each language's word modules, and the fonts. */
import { writeFileSync } from "node:fs";
import { wordModules } from "../words/modules.ts";
import { cutFonts } from "./fonts.ts";
import { fromRoot } from "./vite-config.ts";

for (const [path, module] of await wordModules())
  writeFileSync(fromRoot(`src/languages/${path}.generated.ts`), module);
for (const [name, font] of await cutFonts())
  writeFileSync(fromRoot(`src/web/ui/fonts/${name}.generated.woff2`), font);
