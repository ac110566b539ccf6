/** Measures, and writes the tables in docs/performance.md and docs/capacity.md, which describe the method. */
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
import { benchDeals, benchExport, benchPlan } from "./puzzles.ts";
import { benchReport } from "./report.ts";
import { benchRooms, ROOM_LOADS } from "./rooms.ts";
import { benchSchool } from "./school.ts";
import { benchServer } from "./server.ts";
import { benchSolver, type SolverInputs } from "./solver.ts";
import { benchStore } from "./store.ts";
import { benchThreads } from "./threads.ts";
import { benchTogether } from "./together.ts";
import { benchUpgrade } from "./upgrade.ts";

const TABLE = /(?<=<!-- table -->\n).*(?=<!-- \/table -->)/s;

const folder = scratchFolder();
type Inputs = SolverInputs & { readonly load?: string };
type Part = (inputs: Inputs) => Promise<Row[]>;

/** The parts of each page. */
const PAGES: Readonly<Record<string, Readonly<Record<string, Part>>>> = {
  performance: {
    solver: (inputs) => benchSolver(folder.path, inputs),
    threads: () => benchThreads(folder.path),
    export: () => benchExport(folder.path),
    deals: benchDeals,
    plan: benchPlan,
    engine: benchEngine,
    make: benchMake,
    pages: benchPages,
  },
  capacity: {
    server: () => benchServer(folder.path),
    languages: () => benchLanguages(folder.path),
    store: () => benchStore(folder.path),
    together: () => benchTogether(folder.path),
    rooms: ({ load }) => benchRooms(load),
    school: () => benchSchool(folder.path),
    upgrade: benchUpgrade,
    report: benchReport,
  },
};

async function tableOf(parts: readonly [name: string, measure: Part][], inputs: Inputs): Promise<string> {
  const lines = ["| Work | Measured | Target |", "|---|---|---|"];
  for (const [name, measure] of parts) {
    console.error(`Measuring the ${name}…`);
    for (const row of await measure(inputs)) lines.push(`| ${row.join(" | ")} |`);
  }
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${process.platform}, Node ${process.versions.node}`;
  const list = inputs.words ? `\`${basename(inputs.words)}\`` : "the built-in list";
  const words = parts.some(([name]) => name === "solver") ? ` The solver and its baseline used ${list}.` : "";
  return `${lines.join("\n")}\n\nMeasured on ${machine}.${words}\n`;
}

try {
  const options = new Command("npm run bench --")
    .option("--baseline <program>", "a solver to compare with, or its C source", "bench/baseline.c")
    .option("--words <file>", "the solvers' word list (default: the built-in one)")
    .addOption(new Option("--page <name>", "measure and rewrite one page").choices(Object.keys(PAGES)))
    .addOption(
      new Option("--only <part>", "measure one part, and leave the docs alone").choices(
        Object.values(PAGES).flatMap(Object.keys),
      ),
    )
    .addOption(
      new Option("--load <name>", "measure one load of the rooms")
        .choices(ROOM_LOADS)
        .implies({ only: "rooms" }),
    )
    .parse()
    .opts<Inputs & { page?: string; only?: string }>();

  for (const [page, all] of Object.entries(PAGES)) {
    const parts = Object.entries(all).filter(([name]) => name === (options.only ?? name));
    if (parts.length === 0 || page !== (options.page ?? page)) continue;
    const table = await tableOf(parts, options);
    console.log(table);
    const doc = `docs/${page}.md`;
    if (!options.only)
      writeFileSync(
        doc,
        readFileSync(doc, "utf8").replace(TABLE, () => table),
      );
  }
} finally {
  folder.remove();
}
