import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtInOffers } from "../languages/built-in.ts";
import { dailyPath } from "../protocol/site.ts";
import { scratchFolder } from "../testing/wordgrid.ts";
import { checkExportedBoards } from "./earlier-boards.ts";

test("an export may put edition 2 off only until one of its exported days has begun", () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  onTestFinished(() => void vi.restoreAllMocks());
  const [english] = builtInOffers(["en"]);
  const [first, second] = english.editions;
  for (const day of ["2027-01-18", "2027-01-19", "2027-01-20"]) {
    const file = join(folder.path, dailyPath({ game: "cheatle", day }));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify({ edition: 2, lexicon: second.lexicon }));
  }
  const exporting = (today, firstDay) => () => {
    vi.spyOn(Date, "now").mockReturnValue(Date.parse(today));
    const offer = { ...english, editions: [first, { ...second, firstDay }] };
    checkExportedBoards(folder.path, [offer], [{ game: "cheatle" }]);
  };
  exporting("2027-01-17", "2027-01-20")();
  exporting("2027-01-19", "2027-01-18")();
  expect(exporting("2027-01-19", "2027-01-22")).toThrow(/--keep-dailies would replace .* from 2027-01-18 on/);
});
