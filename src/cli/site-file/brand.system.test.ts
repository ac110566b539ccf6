import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { builtInOffers } from "../../languages/built-in.ts";
import { assembleSite } from "../../site/assemble.ts";
import { runHere, scratchFiles } from "../../testing/command.ts";
import { publisherOf } from "./brand.ts";
import { parseSiteFile, readSiteFile } from "./read.ts";

const { folder, file } = scratchFiles();
const svg = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${inside}</svg>`;
const publisher = (text) => publisherOf(parseSiteFile(text, join(folder, "site.yaml")));

/** Gives the files that a site file could change, by their paths. */
async function filesOf(text) {
  const choices = { offers: builtInOffers(["de"]), api: "./", siteUrl: "https://example.org/" };
  const site = await assembleSite({ ...choices, ...(text === undefined ? {} : await publisher(text)) });
  const files = [...site].filter(([path]) => /\.(html|png|svg|webmanifest)$|site-|^sw/.test(path));
  return Object.fromEntries(await Promise.all(files.map(async ([path, read]) => [path, await read()])));
}

test("init writes a file that changes nothing, whose every example is sound, and never writes over one", async () => {
  const site = join(folder, "new/site.yaml");
  expect(await runHere(["init", site])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("serve --site"),
  });
  const text = readFileSync(site, "utf8");
  expect((await readSiteFile(site)).settings).toEqual({});
  const { settings } = parseSiteFile(text.replace(/^# (?=[a-z]+:| )/gm, ""), site);
  const schema = JSON.parse(readFileSync(join(site, "..", /\$schema=(.*)/.exec(text)[1]), "utf8"));
  expect([...Object.keys(settings), "languages"].sort()).toEqual(Object.keys(schema.properties).sort());
  for (const { description } of Object.values(schema.properties)) expect(description).toBeTruthy();

  const mine = file("mine.yaml", "name: Mine");
  expect([(await runHere(["init", mine])).code, readFileSync(mine, "utf8")]).toEqual([2, "name: Mine"]);
});

test("names stay text in every file, a logo is published only as a picture, and a change renews the service worker", async () => {
  file(
    "logo.svg",
    svg('<script>alert(1)</script><rect width="10" height="10" fill="#f00" onload="alert(2)"/>'),
  );
  const name = `<b>"A" $& {needsScript} #f8f3e8 \\`;
  const text = `name: '${name}'\ngames: {cheatle: Hunt, griddle: Ladder}\nlogo: logo.svg\n`;
  const [own, blue, green] = [
    await filesOf(),
    await filesOf(`${text}colour: blue`),
    await filesOf(`${text}colour: green`),
  ];

  for (const [path, bytes] of Object.entries(blue).filter(([path]) => path !== "sw.js")) {
    expect(`${path}: ${bytes}`).not.toMatch(/Wordgrid|Cheatle|Griddle|alert\(|<b>"/);
    expect(own[path]?.equals(bytes), path).toBeFalsy();
  }
  expect(JSON.parse(blue["manifest.webmanifest"])).toMatchObject({
    name,
    description: expect.stringContaining("Hunt und Ladder"),
  });
  expect(`${blue["cheatle/index.html"]}`).toContain(
    "<title>Hunt · &lt;b&gt;&quot;A&quot; $&amp; {needsScript} #f8f3e8 \\</title>",
  );
  const icon = await sharp(blue["icon-192.png"]).raw().toBuffer();
  expect([icon.length, ...icon.subarray(0, 4)]).toEqual([192 * 192 * 4, 255, 0, 0, 255]);
  expect(`${blue["sw.js"]}`).toMatch(/assets\/logo-\w+\.png/);
  expect(blue["sw.js"].equals(green["sw.js"])).toBe(false);
  expect(Object.entries(await filesOf("")).filter(([path, bytes]) => !own[path].equals(bytes))).toEqual([]);
});

test.each([
  ["missing.png", undefined, "cannot be read: no such file"],
  ["letter.png", "Dear editor", "is not a whole SVG, PNG"],
  ["cut.svg", svg("<g>"), "is not a whole SVG, PNG"],
  ["blank.svg", svg('<image href="other.png" width="10" height="10"/>'), "shows nothing"],
])("the logo %s is refused with its line", async (name, content, cause) => {
  if (content) file(name, content);
  await expect(publisher(`name: A\nlogo: ${name}`)).rejects.toThrow(
    new RegExp(`^line 2 of .*${name} ${cause}`),
  );
});
