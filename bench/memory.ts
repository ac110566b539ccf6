import { readFileSync } from "node:fs";

/** The most that a running process has held in memory, in megabytes. Only Linux tells. */
export function peakMegabytes(pid: number | undefined): number {
  if (process.platform !== "linux") return Number.NaN;
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}
