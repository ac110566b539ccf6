/** What a game's script is made of, by its source map. */
import { SourceMap, type SourceMapPayload } from "node:module";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { websiteConfig } from "../scripts/build/vite-config.ts";

/** Code belongs to the first part that its file matches. */
const PARTS: Readonly<Record<string, RegExp>> = {
  "Preact and signals": /node_modules/,
  "session and saves": /src\/(saves|web\/(session|storage))\//,
  messages: /src\/web\/messages\//,
  "the game's views and input": /src\/web\/(cheatle|griddle|game)\//,
  "routes, dialogs and languages": /src\/web\//,
  "both games' rules": /src\//,
  "links to later parts": /^/,
};

export function gzippedSize(body: string | Buffer): number {
  return gzipSync(body, { level: 9 }).length;
}

/** A part weighs what the gzipped script loses without it. The weights are then scaled to add up to the whole. */
export async function scriptParts(game: string, served: string): Promise<[string, number][]> {
  const config = websiteConfig(`${game}/index.html`);
  const { output } = (await build({
    ...config,
    publicDir: false,
    build: { ...config.build, write: false, sourcemap: "hidden" },
  })) as Rolldown.RolldownOutput;
  const { code, map } = output.find((file) => file.type === "chunk" && file.isEntry) as Rolldown.OutputChunk;
  if (code.length !== served.length)
    throw new Error("The served script is not the one that the source builds");
  const sources = new SourceMap(JSON.parse(String(map)) as SourceMapPayload);
  const linksFrom = code.lastIndexOf("export{");
  let start = 0;
  const owners = code.split("\n").flatMap((text, line) => {
    const lineStart = start;
    start += text.length + 1;
    return Array.from({ length: text.length + 1 }, (_, column) => {
      const entry = sources.findEntry(line, column);
      const file = "originalSource" in entry && lineStart + column < linksFrom ? entry.originalSource : "";
      return Object.keys(PARTS).find((part) => PARTS[part]?.test(file));
    });
  });
  const whole = gzippedSize(served);
  const lost = Object.keys(PARTS).map((part): [string, number] => [
    part,
    whole -
      gzippedSize(served.replace(/./gs, (character, at: number) => (owners[at] === part ? "" : character))),
  ]);
  const total = lost.reduce((sum, [, bytes]) => sum + bytes, 0);
  return lost.map(([part, bytes]) => [part, (bytes * whole) / total]);
}
