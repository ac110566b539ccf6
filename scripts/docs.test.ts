import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../src/testing/wordgrid.ts";

const docs = readdirSync(join(ROOT, "docs")).flatMap((name) =>
  name.endsWith(".md") ? [`docs/${name}`] : [],
);
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** As GitHub makes them. */
const anchorsOf = (path) =>
  Array.from(read(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link and picture in the docs leads somewhere", () => {
  const broken = ["README.md", "CHANGELOG.md", ...docs].flatMap((page) =>
    Array.from(read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g), ([, link]) => link).flatMap(
      (link) => {
        const [file, anchor] = link.split("#");
        const target = file ? join(dirname(page), file) : page;
        const leads = existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
        return leads ? [] : [`${page}: ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  expect(docs.filter((page) => !read("README.md").includes(`](${page}`))).toEqual([]);
});

test("the docs name the tarball that npm packs", () => {
  const named = [...docs, "deploy/setup.sh"].flatMap((page) => read(page).match(/wordgrid-[\d.]+tgz/g) ?? []);
  expect([...new Set(named)]).toEqual([`wordgrid-${JSON.parse(read("package.json")).version}.tgz`]);
});
