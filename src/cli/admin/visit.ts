/** Every `admin` command opens the database, and asks before harm, in the same way. */
import { createInterface } from "node:readline/promises";
import { InputError } from "../../core/input-error.ts";
import type { Offers } from "../../languages/almanac.ts";
import { builtInOffers } from "../../languages/built-in.ts";
import type { Step } from "../../server/feature.ts";
import { Problem } from "../../server/http/problem.ts";
import { type GuestServices, openGuestServices } from "../../server/services.ts";
import type { KeepOptions } from "../kept-dailies.ts";
import type { LexiconOptions } from "../lexicon-options.ts";
import { say, startProgress } from "../output.ts";

export interface AdminOptions extends LexiconOptions, KeepOptions {
  readonly database: string;
  readonly yes?: true;
}

/** Work that deals no puzzle needs no `offers`, and so does not wait for a host's lists to be read. */
export async function visit(
  { database }: AdminOptions,
  work: (services: GuestServices) => Promise<void>,
  offers: Offers = builtInOffers(),
): Promise<void> {
  const services = await openGuestServices({ database, offers }, say);
  try {
    // A database that cannot be used is named before anything is asked.
    await services.store.measure();
    await work(services);
  } catch (error) {
    throw error instanceof Problem ? new InputError(error.message) : error;
  } finally {
    await services.close();
  }
}

/** Throws unless the host agrees to what `warning` says. */
export async function confirm({ yes }: AdminOptions, warning: string): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY)
    throw new InputError(
      `${warning} There is no terminal to ask at, so nothing was changed: add --yes to go on`,
    );
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close the terminal, and leave the question with no answer.
  const answer = await new Promise<string>((resolve) => {
    terminal.once("close", () => resolve(""));
    terminal.question(`${warning}\nThis cannot be undone. Go on? [y/N] `).then(resolve, () => {});
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new InputError("nothing was changed");
}

export function withProgress<Value>(
  doing: string,
  work: (step: Step) => Promise<Value>,
  total?: number,
): Promise<Value> {
  const { step, end } = startProgress(doing, total);
  return work(step).finally(end);
}
