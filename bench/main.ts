/** Measures, and writes the table in docs/performance.md, which describes the method. */
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename } from "node:path";
import { Command, Option } from "commander";
import { scratchFolder } from "../src/testing/wordgrid.ts";
import { benchEngine } from "./engine.ts";
import { benchLanguages } from "./languages.ts";
import { benchMake } from "./make.ts";
import type { Row } from "./measure.ts";
import { benchPages } from "./pages.ts";
import { benchRooms } from "./rooms.ts";
import { benchServer } from "./server.ts";
import { benchSolver, type SolverInputs } from "./solver.ts";
import { benchStore } from "./store.ts";
import { benchThreads } from "./threads.ts";
import { benchTogether } from "./together.ts";

const DOC = "docs/performance.md";
const TABLE = /(?<=<!-- table -->\n).*(?=<!-- \/table -->)/s;

const folder = scratchFolder();
const PARTS: Readonly<Record<string, (inputs: SolverInputs) => Promise<Row[]>>> = {
  solver: (inputs) => benchSolver(folder.path, inputs),
  threads: ({ against }) => benchThreads(folder.path, against),
  engine: benchEngine,
  make: benchMake,
  server: () => benchServer(folder.path),
  languages: () => benchLanguages(folder.path),
  store: () => benchStore(folder.path),
  together: () => benchTogether(folder.path),
  rooms: benchRooms,
  pages: benchPages,
};

try {
  const options = new Command("npm run bench --")
    .option("--baseline <program>", "a solver to compare with, or its C source", "bench/baseline.c")
    .option("--against <file>", "release 1's dist/cli/main.js, whose solver is timed too")
    .option("--words <file>", "the solvers' word list (default: the built-in one)")
    .addOption(
      new Option("--only <part>", "measure one part, and leave the docs alone").choices(Object.keys(PARTS)),
    )
    .parse()
    .opts<SolverInputs & { only?: string }>();

  const lines = ["| Work | Measured | Target |", "|---|---|---|"];
  for (const [name, measure] of Object.entries(PARTS)) {
    if (options.only && options.only !== name) continue;
    console.error(`Measuring the ${name}…`);
    for (const row of await measure(options)) lines.push(`| ${row.join(" | ")} |`);
  }
  const list = options.words ? `\`${basename(options.words)}\`` : "the built-in list";
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${process.platform}, Node ${process.versions.node}`;
  const table = `${lines.join("\n")}\n\nMeasured on ${machine}. The solvers used ${list}.\n`;
  console.log(table);
  if (!options.only)
    writeFileSync(
      DOC,
      readFileSync(DOC, "utf8").replace(TABLE, () => table),
    );
} finally {
  folder.remove();
}
