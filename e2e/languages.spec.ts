/** Choosing, playing and sharing in each language. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { daily, listWords, loadLexicon } from "../src/index.ts";
import { loadSpellings } from "../src/languages/built-in.ts";
import { readSpellings } from "../src/lexicon/spellings.ts";
import { getJson } from "../src/testing/api.ts";
import { everyDaily } from "../src/testing/saves.ts";
import { wordsFileOf } from "../src/testing/site.ts";
import { translations } from "../src/testing/translations.ts";
import { wordgrid } from "../src/testing/wordgrid.ts";
import { EXAMPLES } from "../src/web/features/cheatle/lesson-example.ts";
import { EXAMPLES as GRIDS } from "../src/web/features/griddle/lesson-example.ts";
import { cheatleOf, DAY, expect, test } from "./player.ts";

const { es, de } = translations;
const pagesIn = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);
const cheatleIn = (url, code) => getJson(url, `${code}/cheatle/${DAY}.json`);

/** As a phone's keyboard gives it, with no keys to hear. */
async function write(player, words) {
  for (const word of words) {
    await player.page.locator(".word-field").last().focus();
    await player.page.keyboard.insertText(word);
    await player.page.keyboard.press("Enter");
  }
}

async function begin(player, text) {
  await player.button(text.cheatle.play).click();
  await player.begin(false);
}

for (const [code, text] of Object.entries(translations)) {
  test.describe(`a browser in ${code}`, () => {
    test.use({ locale: code, permissions: ["clipboard-read", "clipboard-write"] });

    test("takes both lessons, wins both games in proper spellings, and shares a link that an English reader can open", async ({
      player,
      page,
      baseURL,
      anotherPlayer,
    }) => {
      const { language } = await loadLexicon(code);
      const spellings = new Map(
        [...(await loadSpellings(code)).values()]
          .slice(0, 9)
          .flatMap((file) => [...readSpellings(language, file)]),
      );
      const proper = (word) => spellings.get(word) ?? word;
      const fetched = [];
      page.on("request", (request) => fetched.push(request.url()));
      const takeLesson = async (words) => {
        await player.button(text.shell.newHere).click();
        for (const [step, word] of words.entries()) {
          await player.dialog.getByText(text.lessons.step(step + 1, 3)).waitFor();
          await write(player, [word]);
        }
        await player.button(text.lessons.done).click();
        await player.leftDialogs();
      };

      await page.goto("./");
      await page.getByRole("link", { name: "Cheatle" }).click();
      await pagesIn(page, code);
      await takeLesson([EXAMPLES[code].first, EXAMPLES[code].top]);
      const cheatle = await cheatleIn(baseURL, code);
      await begin(player, text);
      await write(player, cheatle.top.map(proper));
      await expect(player.result).toContainText(text.ending.cheatle.perfect);
      await expect(page.locator("main .slot .blanks")).toHaveText(
        cheatle.top.map((word) => proper(word).replaceAll("ß", "ẞ").toUpperCase()),
      );
      await player.button(text.ending.copyToShare).click();
      const shared = await page.evaluate(() => navigator.clipboard.readText());
      expect(shared).toContain(text.challenges.dare(""));
      expect(shared).toMatch(/^Cheatle .*161 · \p{Lu}/u);

      await player.button(text.ending.showAnswers).click();
      const { word } = cheatle.words.find((entry) => entry.familiar && proper(entry.word) !== entry.word);
      await page.locator(".chip").getByText(proper(word).replace("ß", "ẞ"), { exact: true }).click();
      await expect(page.getByRole("link", { name: text.ending.lookUp })).toHaveAttribute(
        "href",
        `https://${code}.wiktionary.org/wiki/${encodeURIComponent(proper(word))}`,
      );

      await page.goto("griddle/");
      await player.tile(0).waitFor();
      await player.enter(...GRIDS[code].words.split(" ").toSpliced(2, 1));
      await player.button(text.places.play).click();
      await player.tile(24).waitFor();
      const { words } = await getJson(baseURL, `${code}/griddle/5/${DAY}.json`);
      await write(player, [words[0].word, words.at(-1).word].map(proper));
      await expect(player.result).toHaveAttribute("data-result", "won");
      await page.goto("./");
      await expect(page.getByText(text.places.streak(1))).toHaveCount(2);
      await expect
        .poll(async () => (await getJson(baseURL, `${code}/standings/griddle/5/${DAY}`)).players)
        .toBeGreaterThan(0);
      const others = new RegExp(
        `/(languages|spellings)/(?!${code})|${await wordsFileOf("en")}|v1/(cheatle|griddle)`,
      );
      expect(fetched.filter((url) => others.test(url))).toEqual([]);

      const friend = await anotherPlayer("en-GB");
      await friend.start(shared.split("\n").at(-1));
      await friend.expectBoard(cheatle.board);
      await expect(friend.page.locator(".notice")).toContainText(/Puzzles in (Spanish|French|German)/);
      await expect(friend.page.getByRole("complementary", { name: "Challenge" })).toBeVisible();
    });
  });
}

test.describe("a browser in Spanish", () => {
  test.use({ locale: "es-MX" });

  test("opens an old link in English puzzles, and is still Spanish afterwards", async ({ player, page }) => {
    await page.goto(`cheatle/?day=${DAY}`);
    await begin(player, es);
    await player.expectBoard(cheatleOf().board);
    await player.enter(cheatleOf().top[0]);
    await page.goto("./");
    await pagesIn(page, "es");
    await expect(page.getByText(es.places.newToday)).toHaveCount(2);
    await page.goto("friends/");
    await expect(page).toHaveTitle(`${es.places.names.friends} · Wordgrid`);
  });

  test("stays in English with English games, and switches puzzles and pages apart", async ({
    player,
    page,
    baseURL,
  }) => {
    await player.store(everyDaily(161, cheatleOf().lexicon));
    await page.goto("./");
    await expect(page.getByText("Streak: 161 days")).toHaveCount(2);
    const choose = async (...choices) => {
      await page.locator(".language-button").click();
      for (const [group, name] of choices)
        await page.getByRole("radiogroup", { name: group }).getByLabel(name).check();
      await Promise.all([page.waitForEvent("load"), player.button("Switch").click()]);
    };
    await choose(["Puzzles", "Español"], ["Menus and messages", "English"]);
    await expect(page.locator(".standing")).toHaveText(["New today", "New today"]);
    await player.start("cheatle/");
    await player.expectBoard((await cheatleIn(baseURL, "es")).board);
    await page.goto("./");
    await choose(["Puzzles", "English"]);
    await expect(page.getByText("Streak: 161 days")).toHaveCount(2);
    await choose(["Puzzles", "Deutsch"]);
    await expect(page.getByText(de.places.newToday)).toHaveCount(2);
  });
});

test("Ñ is typed with a dead key, composed, or left to a plain N", async ({ player, page, context }) => {
  await player.start("cheatle/?lang=es&board=cañs/enao/upis/dore");
  const session = await context.newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", modifiers: 1 });
  await expect(player.hand).toBeFocused();
  await page.keyboard.type("a");
  await compose("˜");
  await expect(player.hand).toHaveValue("a˜");
  await page.keyboard.insertText("ñ");
  await page.keyboard.type("o\n");
  await player.expectFound("año");

  for (const text of ["a", "añ", "año", "años"]) await compose(text);
  await page.keyboard.insertText("años");
  await page.keyboard.press("Enter");
  await player.type("cana", "cana", "cana");
  await player.expectFound("año", "años", "cana", "caña");
  await expect(player.message).toContainText("already found");
  await player.tap(0, 1, 5, 6);
  await page.keyboard.press("Enter");
  await expect(player.message).toContainText("CANA is already found");
});

test("ß is SS, and Ü is U or UE, in both games", async ({ player, page }) => {
  await player.start("cheatle/?lang=de&board=grüx/tess/nfuo/lamb");
  await write(player, ["Grüße"]);
  await page.keyboard.type("gruess");
  await player.expectChosen(0, 1, 2, 6, 7);
  await page.keyboard.press("Backspace");
  await expect(player.hand).toHaveValue("grues");
  await player.type("se");
  await expect(player.message).toContainText("GRÜẞE is already found");
  await write(player, ["Fuß"]);
  await player.expectFound("grüsse", "fuss");

  await player.start("griddle/?lang=de&board=ftb/üao/rgt");
  await player.type("fuer");
  await expect(player.message).toContainText("FÜR");
  await page.keyboard.type("tur");
  await player.expectChosen(1, 3, 6);
  await page.keyboard.press("Enter");
  await player.expectFound("für", "tür");
});

test("a language that the site lacks is named, and one out of reach can be tried again", async ({
  player,
  page,
}) => {
  await page.goto(`cheatle/?lang=nl&day=${DAY}`);
  await expect(page.getByRole("alert")).toContainText('no puzzles in the language "nl"');
  await page.route("**/languages/fr-config*", (route) => route.abort(), { times: 1 });
  await page.goto(`cheatle/?lang=fr&day=${DAY}`);
  await player.button("Reload").click();
  await player.begin();
});

test("a host's own language has its own tiles, spellings and direction, under English pages and lessons", async ({
  player,
  page,
  folder,
  ownServer,
}) => {
  const HEBREW = "אבגדהוזחטיכלמנסעפצקרשתבגדז";
  const words = listWords(await loadLexicon()).filter(({ familiar }) => familiar);
  const list = words.map(({ word }) => word.replace(/./g, (letter) => HEBREW[letter.charCodeAt(0) - 97]));
  writeFileSync(join(folder, "words.txt"), [...list, "שלום"].join("\n"));
  const { url } = await ownServer(["--language", "he", "--words", join(folder, "words.txt")]);
  const fromTheRight = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all
        .sort((a, b) => b.getBoundingClientRect().x - a.getBoundingClientRect().x)
        .map(({ textContent }) => textContent)
        .join(" "),
    );
  await page.goto(`${url}cheatle/?board=שלו/טטמ/טטט`);
  await player.button("Help").click();
  await player.dialog.getByText("Step 1").waitFor();
  await player.enter("cat");
  await player.dialog.getByText("Step 2").waitFor();
  await expect(player.dialog.locator(".blanks").first()).toHaveCSS("direction", "ltr");
  await player.closeDialog();
  await player.begin();
  await write(player, ["שלום"]);
  await expect.poll(() => fromTheRight(".slot.is-found .blanks span")).toBe("ש ל ו ם");

  await player.start(`${url}griddle/?size=3`);
  const [{ word }] = (await getJson(url, `he/griddle/3/${DAY}.json`)).words;
  await write(player, [word]);
  await expect(player.message).toContainText(`\u2067${word}\u2069`);
  expect(await fromTheRight(".sum small")).toBe(`${word[0]} ${word.slice(0, 2)} ${word}`);
});

test("Azeri has two Is and a plain Q, in typing, on tiles and in styled capitals", async ({
  player,
  page,
  folder,
  ownServer,
}) => {
  writeFileSync(join(folder, "words.txt"), "QAPI\nQAR\nİRİ\nİP\nPİR\n");
  const { url } = await ownServer(["--language", "az", "--words", join(folder, "words.txt")]);
  await player.start(`${url}cheatle/?board=QAR/IPİ/EEE`);
  await expect(page.locator("main .letter")).toHaveText([..."QARIPİEEE"]);
  await write(player, ["QAPI", "PİR"]);
  await player.expectFound("qapı", "pir");
  await expect(page.locator(".best-five li span")).toHaveText(["QAPI", "PİR"], { useInnerText: true });
  await player.tap(0, 1, 2);
  await player.button("Enter").click();
  await expect(player.result).toHaveAttribute("data-result", "won");
});

test("a single file holds one language, with its spellings", async ({ player, page, folder, context }) => {
  const file = join(folder, "spiele.html");
  await wordgrid(["export", file, "--single-file", "--language", "de"]);
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(file)}#/cheatle/`);
  await begin(player, de);
  await player.expectBoard(daily(await loadLexicon("de"), { game: "cheatle", day: DAY }).board);
  await page.goto(`${pathToFileURL(file)}#/cheatle/?lang=de&board=grüx/tess/nfuo/lamb&solved=1`);
  await expect(page.locator(".chip").getByText("Grüẞe", { exact: true })).toBeAttached();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "de" });

  test("only the languages in use are kept, and they play offline", async ({
    player,
    page,
    server: shared,
    proxyTo,
  }) => {
    const server = await proxyTo([shared]);
    const spanish = await loadLexicon("es");
    const kept = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        const names = all.flat().map(({ url }) => /lexicon-.+|languages\/\w+-config/.exec(url)?.[0]);
        return navigator.serviceWorker.controller && names.filter(Boolean).sort();
      });
    await page.goto(server.url);
    const forGerman = ["languages/de-config", await wordsFileOf("de")];
    await expect.poll(kept).toEqual(forGerman);
    await page.goto(`${server.url}cheatle/?lang=es&day=${DAY}`);
    await expect.poll(kept).toEqual([...forGerman, "languages/es-config", await wordsFileOf("es")].sort());
    await server.stop();

    await player.start(`${server.url}griddle/?lang=es&day=2026-02-02&size=3`);
    await player.expectBoard(daily(spanish, { game: "griddle", size: 3, day: "2026-02-02" }).board);
    await player.button(de.shell.menu).click();
    await player.button(de.places.names.settings).click();
    await expect(player.dialog).toContainText(de.panels.highContrast);
  });
});

test("a reply spells its word with its accents, in both games", async ({ player }) => {
  await player.start("cheatle/?lang=fr&board=caf/xse/xxx");
  await player.enter("cafes");
  await expect(player.message).toContainText("CAFÉS, ");
  await player.enter("cafes");
  await expect(player.message).toContainText("CAFÉS ");
  await player.start("griddle/?lang=fr&board=bxxxx/oxxxx/uxxxx/exxxx/exxxx");
  await player.finish();
  await player.page.locator(".last-line button").click();
  await player.enter("bouee");
  await expect(player.message).toContainText("BOUÉE ");
});
