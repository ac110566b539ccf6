/** Chooses between a small process and a quick one, by how many people are listening to rooms. */
import { setFlagsFromString } from "node:v8";

/** This is twice the load that the memory target is set for. */
const MANY_LISTENERS = 1200;

let isSparing: boolean | undefined;

/**
 * Left alone, V8 lets garbage pile up under load, by about 40 MB. Told to spare memory, it collects so often that a
 * process with 6,000 players stores only half of their words.
 */
export function fitMemoryTo(listeners: number): void {
  if (isSparing === listeners < MANY_LISTENERS) return;
  isSparing = listeners < MANY_LISTENERS;
  setFlagsFromString(isSparing ? "--optimize-for-size" : "--no-optimize-for-size");
}
