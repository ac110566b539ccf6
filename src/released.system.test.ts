/** Programs and backups from the releases must work with this build. */
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import * as library from "../dist/index.js";
import { cheatleResult, post } from "./testing/api.ts";
import { built, firstEnglishLexicon } from "./testing/built.ts";
import { SHARED_POSTGRES, SQLITE } from "./testing/databases.ts";
import { findProgram } from "./testing/programs.ts";
import { fillFrom, fixturePath, RELEASE_2_TIME, readFixture } from "./testing/released.ts";
import { commandAnswer, libraryAnswers, serverAnswers } from "./testing/released-programs.ts";
import { CLI, ROOT, scratchFolder, serve, serveOn, stoppedAt, wordgrid } from "./testing/wordgrid.ts";

const execute = promisify(execFile);
const { lexicons, made, reviews } = readFixture("library-2/exports.json");

test("a program that uses all that the releases documented compiles against the built declarations", async () => {
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --lib es2023 --skipDefaultLibCheck";
  const args = [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags.split(" ")];
  const compiled = execute(process.execPath, [...args, fixturePath("library-2/program.ts")]);
  expect(await compiled.catch(({ code, stdout }) => ({ code, stdout }))).toEqual({ stdout: "", stderr: "" });
});

test("the library answers as release 2's did", async () => {
  expect(await libraryAnswers(library)).toMatchObject(readFixture("programs-2/library.json"));
});

test("the calls that release 2 added give what they gave, on its words", async () => {
  for (const [code, released] of Object.entries(lexicons)) {
    const { almanac } = await library.loadLexicon(code);
    const { id, size } = built.lexiconOf(almanac, almanac.editions[0]);
    expect({ id, size }).toEqual(released);
  }
  const lexicon = await firstEnglishLexicon();
  // The layout is left out, as docs/make.md lets a later version choose another.
  expect(library.make(lexicon, made.words, made.seed).map(({ top }) => top)).toEqual(made.top);
  expect(reviews).toHaveLength(2);
  for (const { game, board, words, review } of reviews) {
    const moves = words.map((word) => ({ at: 0, word }));
    const { state } = library.replay(library.startGame(library.solve(lexicon, game, board)), moves);
    expect(library.review(state)).toMatchObject(review);
  }
});

test.each(Object.entries(readFixture("programs-2/commands.json")))(
  "`%s` prints and exits as it did in release 2",
  async (line, answer) => expect(await commandAnswer(wordgrid, line)).toEqual(answer),
);

test.each(Object.entries(readFixture("programs-2/flags.json")))(
  "`%s` offers every flag that it did in release 2",
  async (command, flags) => {
    const { stdout } = await wordgrid([command, "--help"]);
    expect(stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  },
);

test("the server answers as release 2's did", async () => {
  const server = await serve([], CLI, stoppedAt(RELEASE_2_TIME));
  onTestFinished(() => server.stop("SIGKILL"));
  expect(await serverAnswers(server.url)).toMatchObject(readFixture("programs-2/server.json"));
});

const manual = readFileSync(join(ROOT, "docs/vps.md"), "utf8");

for (const [kind, program, [backUp, restore]] of [
  [SQLITE, "sqlite3", [".backup", ".restore"].map((step) => `sqlite3 "$URL" "${step} backup.db"`)],
  [SHARED_POSTGRES, "pg_dump", [/^pg_dump .*/m, /^pg_restore .*/m].map((step) => step.exec(manual)[0])],
]) {
  test.skipIf(!kind.installed || !findProgram([program]))(
    `on ${kind.name}, a backup from release 1 is restored over this build's database`,
    async (context) => {
      const [databases, folder] = [await kind.start(), scratchFolder()];
      onTestFinished(() => Promise.all([databases.remove(), folder.remove()]));
      const database = await databases.create();
      const shell = (line) =>
        execute("sh", ["-c", line], { cwd: folder.path, env: { ...process.env, URL: database.location } });
      const playersAfterOneMore = async () => {
        const server = await serveOn(context, database.location);
        const { players } = await (await post(server.url, cheatleResult([], 1))).json();
        await server.stop();
        return players;
      };
      await fillFrom("format-1", database);
      await shell(backUp);
      expect(await playersAfterOneMore()).toBe(4);
      await shell(restore);
      expect(await playersAfterOneMore()).toBe(4);
    },
  );
}
