/** Runs the command line's source in the test's own process, which spares a start and a load of the words each time. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { runProgram } from "../cli/program.ts";
import { type Finished, scratchFolder } from "./wordgrid.ts";

/** The process has one output, so tests that call this cannot be concurrent. The built `runProgram` is faster at long work. */
export async function runHere(
  args: readonly string[],
  run: typeof runProgram = runProgram,
): Promise<Finished> {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  try {
    const code = await run(args);
    const [stdout = "", stderr = ""] = spies.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
    return { code, stdout, stderr };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Gives a folder that lasts as long as the test file, and a function that writes a file there and gives its path. */
export function scratchFiles(): { folder: string; file(name: string, content: string | Buffer): string } {
  const { path: folder, remove } = scratchFolder();
  afterAll(remove);
  return {
    folder,
    file(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
  };
}
