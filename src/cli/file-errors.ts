import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/input-error.ts";

/** Runs work on files. What the system refuses becomes one line that begins with `failure`. */
export function withFiles<Value>(failure: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    const [, cause] = getSystemErrorMap().get(errno ?? 0) ?? [];
    if (cause === undefined) throw error;
    throw new InputError(`${failure}: ${cause}`);
  }
}
