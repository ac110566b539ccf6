import { generateSpecs, type OpenAPIDocument } from "hono-openapi";
import type { Routes } from "./http/route.ts";
import { PUZZLES_TAG } from "./puzzles/routes.ts";

export async function openApiDocument(app: Routes): Promise<OpenAPIDocument> {
  const description = "The random UUID that a player's results carry";
  const document = await generateSpecs(app, {
    excludeStaticFile: false,
    documentation: {
      info: {
        title: "Wordgrid",
        version: "1",
        description: "Daily puzzles, standings, sync, groups and rooms",
      },
      components: { securitySchemes: { player: { type: "http", scheme: "bearer", description } } },
    },
  });
  // Hono's parameters are whole segments, so a puzzle's route cannot say that `.json` follows its `{day}`.
  const paths = Object.entries(document.paths).map(([path, item]) => [
    item?.get?.tags?.includes(PUZZLES_TAG) ? `${path}.json` : path,
    item,
  ]);
  return { ...document, paths: Object.fromEntries(paths) };
}
