/** `9:58`, from whole seconds. */
export function printSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Time played, rounded down as a stopwatch shows it. */
export function printElapsed(milliseconds: number): string {
  return printSeconds(Math.floor(milliseconds / 1000));
}

/** `★★☆☆☆` */
export function printStars(earned: number, outOf: number): string {
  return "★".repeat(earned).padEnd(outOf, "☆");
}
