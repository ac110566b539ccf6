/** No linter holds these rules of docs/architecture.md. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { cruise } from "dependency-cruiser";
import ts from "typescript";
import { expect, test } from "vitest";
import layers from "../.dependency-cruiser.js";
import { ROOT, scratchFolder } from "../src/testing/wordgrid.ts";

const sources = new Map(
  readdirSync(`${ROOT}src`, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.tsx?$/.test(path) && !/\.(test|generated)\.ts$|^testing\//.test(path))
    .map((path) => [path, readFileSync(`${ROOT}src/${path}`, "utf8")]),
);

/** Gives the text of each piece of syntax that `matches`, with its file. */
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

test.each([
  ["web/features/sync/a.ts", "web/ui/b.ts", []],
  ["web/features/sync/a.ts", "web/features/groups/b.ts", []],
  ["core/a.ts", "play/b.ts", ["order-of-src"]],
  ["cheatle/a.ts", "griddle/b.ts", ["order-of-src"]],
  ["web/ui/a.ts", "site/b.ts", ["order-of-src"]],
  ["server/http/a.ts", "web/ui/b.ts", ["pages-stay-in-the-browser"]],
  ["server/store/a.ts", "server/groups/b.ts", ["order-of-src/server"]],
  ["web/ui/a.ts", "web/features/sync/b.ts", ["order-of-src/web"]],
  ["web/features/groups/a.ts", "web/features/sync/b.ts", ["order-of-src/web/features"]],
  ["web/features/new/a.ts", "core/b.ts", ["new-folder-in-src/web/features"]],
])("the linter's verdict on %s importing a type from %s is %j", async (from, to, broken) => {
  const { path, remove } = scratchFolder();
  for (const [file, code] of [
    [from, `import type { B } from "./${relative(dirname(from), to).replaceAll("\\", "/")}";`],
    [to, "export type B = 1;"],
  ]) {
    mkdirSync(dirname(join(path, "src", file)), { recursive: true });
    writeFileSync(join(path, "src", file), code);
  }
  const { output } = await cruise(["src"], {
    ...layers.options,
    baseDir: path,
    validate: true,
    ruleSet: layers,
  });
  remove();
  expect(output.summary.violations.map(({ rule }) => rule.name)).toEqual(broken);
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
  const SAYS = /^(notices\.show|feedback\.say)$/;
  // Follows a literal up through the expressions that could put it on screen whole.
  const reachesScreen = (node) => {
    const { parent } = node;
    if (ts.isJsxAttribute(parent)) return SHOWN.test(parent.name.getText());
    if (ts.isJsxExpression(parent)) return !ts.isJsxAttribute(parent.parent) || reachesScreen(parent);
    if (ts.isCallExpression(parent)) {
      const callee = parent.expression.getText();
      return SAYS.test(callee) && parent.arguments[callee === "notices.show" ? 1 : 0] === node;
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

test("no page spells out a name that a host may change, but for the credit in About", () => {
  const spellsOne = (node) =>
    (ts.isIdentifier(node) && node.text === "kindTitle") ||
    ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node)) &&
      /\b(Wordgrid|Cheatle|Griddle)s?\b(?! Sans| Serif|.*\bMIT\b)/.test(node.text)) ||
    (ts.isPropertyAccessExpression(node) && /^recordOf\([^)]*\)\.title$/.test(node.getText()));
  expect(find([["a.ts", 'f("a Cheatle", kindTitle(kind), recordOf(kind).title)']], spellsOne)).toHaveLength(
    3,
  );
  const pages = [...sources].filter(([path]) => path.startsWith("web/"));
  expect(find(pages, spellsOne), "take it from NAMES or kindName in web/messages/names.ts").toEqual([]);
});

test("no style has a keyword that is too new for the README's browsers, and that the linter's baseline misses", () => {
  const isTooNew = (css) => /:[^;{}]*\b(subgrid|safe |unsafe )/.test(css);
  expect(["a { align-items: safe center; }", "a { grid: subgrid / auto; }"].map(isTooNew)).toEqual([
    true,
    true,
  ]);
  const styles = readdirSync(`${ROOT}src/web`, { recursive: true }).filter((path) => path.endsWith(".css"));
  expect(styles.filter((path) => isTooNew(readFileSync(`${ROOT}src/web/${path}`, "utf8")))).toEqual([]);
});
