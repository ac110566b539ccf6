import { readFileSync } from "node:fs";

/** The most that a running process has held in memory, in megabytes. Only Linux tells. */
export function peakMegabytes(pid: number | undefined): number {
  if (process.platform !== "linux") return Number.NaN;
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

const TICKS_A_SECOND = 100;

/** The processor time that a running process has used, in all of its threads. Only Linux tells. */
export function busySeconds(pid: number | undefined): number {
  if (process.platform !== "linux") return Number.NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}
