/** `★★☆☆☆` */
export function printStars(earned: number, outOf: number): string {
  return "★".repeat(earned).padEnd(outOf, "☆");
}
