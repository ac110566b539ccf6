/** Imports go one way. docs/architecture.md says what each folder is for. */

/** In each list, a folder may import only from those before it. Two that share a place may not import each other. */
const ORDERS = {
  src: "core lexicon languages cheatle|griddle play saves|protocol|index.ts web|site server cli",
  "src/web": "messages session workers platform ui features pages",
  "src/web/features":
    "board puzzles standings challenges groups sync game ending made-puzzles cheatle griddle rooms|maker panels home",
  "src/server":
    "http store puzzles feature.ts players standings sync|groups|rooms tidy.ts services.ts admin|openapi.ts app.ts start.ts",
};

const inOrder = Object.entries(ORDERS).flatMap(([parent, order]) => {
  const places = order.split(" ");
  const inside = (names) => `^${parent}/(${names.join("|")})(/|$)`;
  return [
    ...places.map((place, at) => ({
      name: `order-of-${parent}`,
      comment: `${place} may import only from the folders before it`,
      from: { path: inside([place]) },
      to: { path: `^${parent}/`, pathNot: [inside(["$1", ...places.slice(0, at)])] },
    })),
    {
      name: `new-folder-in-${parent}`,
      comment: "a new folder needs a place in the order",
      from: { path: `^${parent}/`, pathNot: inside(places) },
      to: {},
    },
  ];
});

export default {
  forbidden: [
    ...inOrder,
    {
      name: "pages-stay-in-the-browser",
      from: { path: "^src/(site|server|cli)/" },
      to: { path: "^src/web/" },
    },
    { name: "no-circles", from: {}, to: { circular: true } },
    { name: "no-test-code-in-the-product", from: {}, to: { path: "^src/testing/" } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    includeOnly: "^src/",
    doNotFollow: "^src/testing/|\\.generated\\.",
    exclude: "\\.test\\.ts$",
  },
};
