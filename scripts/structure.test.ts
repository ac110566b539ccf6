/** The rules of docs/architecture.md that no linter holds. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../src/testing/wordgrid.ts";

const sources = new Map(
  readdirSync(`${ROOT}src`, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|generated)\.ts$|^testing\//.test(path))
    .map((path) => [path, readFileSync(`${ROOT}src/${path}`, "utf8")]),
);

/** Imports of types and imports on demand count too. */
function importGraph(files) {
  const aliases = {
    "#host": ["web/host/website.ts", "web/host/single-file.ts"],
    "#online": ["web/host/online.ts"],
  };
  const targets = (from, name) => aliases[name] ?? [posix.join(from, "..", name)];
  return new Map(
    Array.from(files, ([path, text]) => [
      path,
      ts
        .preProcessFile(text)
        .importedFiles.flatMap(({ fileName }) => targets(path, fileName))
        .filter((to) => files.has(to)),
    ]),
  );
}

function circlesIn(graph) {
  const [circles, done] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const next of graph.get(file)) visit(next, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

/** The text of each piece of syntax that `matches`, with its file. */
function find(files, matches) {
  const found = [];
  for (const [path, text] of files) {
    const visit = (node) => {
      if (matches(node)) found.push(`${path}: ${node.getText().trim()}`);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  }
  return found;
}

const graph = importGraph(sources);
const edges = [...graph].flatMap(([from, all]) => all.map((to) => [from, to]));

test("no import goes in a circle", () => {
  const sample = { "a.ts": 'import type { B } from "./b.ts";', "b.ts": 'const a = () => import("./a.ts");' };
  expect(circlesIn(importGraph(new Map(Object.entries(sample))))).toEqual(["a.ts → b.ts → a.ts"]);
  expect(circlesIn(graph)).toEqual([]);
});

test("a folder imports only from the layers below it", () => {
  const layers = [
    "core",
    "lexicon",
    "languages",
    "cheatle griddle",
    "play",
    "saves protocol index.ts",
    "site",
    "server",
    "cli web",
  ];
  const layerOf = (folder) => layers.findIndex((names) => names.split(" ").includes(folder));
  const allowed = (from, to) =>
    from === to || (layerOf(to) >= 0 && layerOf(to) < (from === "web" ? layerOf("site") : layerOf(from)));
  expect(edges.length).toBeGreaterThan(sources.size);
  // A translation is kept with its language, but is a part of the pages.
  const folderOf = (path) => (/^languages\/\w+\/messages\//.test(path) ? "web" : path.split("/")[0]);
  expect(edges.filter((edge) => !allowed(...edge.map(folderOf)))).toEqual([]);
});

test("the session and storage know no component", () => {
  expect(
    edges.filter(([from, to]) => /^web\/(session|storage)\//.test(from) && /\.tsx$|^web\/shell\//.test(to)),
  ).toEqual([]);
});

test("no code asks which game it has", () => {
  const isGame = (node) => ts.isStringLiteral(node) && ["cheatle", "griddle"].includes(node.text);
  const asks = (node) =>
    (ts.isCaseClause(node) && isGame(node.expression)) ||
    (ts.isBinaryExpression(node) &&
      /^[!=]==?$/.test(node.operatorToken.getText()) &&
      [node.left, node.right].some(isGame));
  expect(find([["a.ts", 'if (game !== "griddle") switch (game) { case "cheatle": }']], asks)).toHaveLength(2);
  expect(find(sources, asks)).toEqual([]);
});

test("no view has words of its own: they all come from the catalogue", () => {
  const SHOWN = /^(aria-label|title|placeholder|label|alt|text|yes|no|note|headline|summary)$/;
  const SAYS = /^(notify|feedback\.say)$/;
  // Follows a literal up through the expressions that could put it on screen whole.
  const reachesScreen = (node) => {
    const { parent } = node;
    if (ts.isJsxAttribute(parent)) return SHOWN.test(parent.name.getText());
    if (ts.isJsxExpression(parent)) return !ts.isJsxAttribute(parent.parent) || reachesScreen(parent);
    if (ts.isCallExpression(parent)) {
      const callee = parent.expression.getText();
      return SAYS.test(callee) && parent.arguments[callee === "notify" ? 1 : 0] === node;
    }
    const passesOn =
      (ts.isConditionalExpression(parent) && parent.condition !== node) ||
      (ts.isBinaryExpression(parent) && /^(\+|&&|\|\||\?\?)$/.test(parent.operatorToken.getText())) ||
      ts.isParenthesizedExpression(parent) ||
      ts.isTemplateSpan(parent) ||
      ts.isTemplateExpression(parent);
    return passesOn && reachesScreen(parent);
  };
  const isWording = (node) =>
    /\p{L}{2}/u.test(node.text ?? "") &&
    (ts.isJsxText(node) ||
      ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && reachesScreen(node)));
  const sample = '<p title="One" class="no">Two {a ? "Three" : `Four`} {feedback.say("Five", "bad")}</p>';
  expect(find([["a.tsx", sample]], isWording)).toHaveLength(5);
  expect(
    find(
      [...sources].filter(([path]) => /^web\/(?!messages)/.test(path)),
      isWording,
    ),
  ).toEqual([]);
});

test("no message is read as its module loads, which is before its translation has come", () => {
  const readEarly = (node) =>
    ts.isPropertyAccessExpression(node) &&
    /^(text|\w+Text|examples)$/.test(node.expression.getText()) &&
    !ts.findAncestor(node, (outer) => ts.isFunctionLike(outer) || ts.isClassLike(outer));
  expect(find([["a.ts", "const a = [shellText.menu, () => text.close];"]], readEarly)).toHaveLength(1);
  const pages = [...sources].filter(([path]) => path.startsWith("web/"));
  expect(find(pages, readEarly)).toEqual([]);
});
