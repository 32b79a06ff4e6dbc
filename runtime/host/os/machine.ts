// The machine's figures. The kernel has them, or else Linux's files.

import { kilobyteField, numbersIn, type Processor, processors, usableProcessors } from "./linux.ts";

declare function hostMachineFigure(which: number): number;

const TOTAL_MEMORY = 0;
const FREE_MEMORY = 1;
const RESIDENT_MEMORY = 2;
const UPTIME = 3;
const PROCESSORS = 4;
const LOAD = 5;

export function totalmem(): number {
  return hostMachineFigure(TOTAL_MEMORY) || kilobyteField("/proc/meminfo", "MemTotal");
}

export function freemem(): number {
  return hostMachineFigure(FREE_MEMORY) || kilobyteField("/proc/meminfo", "MemAvailable");
}

export function rss(): number {
  return hostMachineFigure(RESIDENT_MEMORY) || kilobyteField("/proc/self/status", "VmRSS");
}

export function uptime(): number {
  return hostMachineFigure(UPTIME) || numbersIn("/proc/uptime")[0];
}

export function loadavg(): number[] {
  const loads = numbersIn("/proc/loadavg");
  return [0, 1, 2].map((index) => hostMachineFigure(LOAD + index) || (loads[index] ?? 0));
}

export function availableParallelism(): number {
  return hostMachineFigure(PROCESSORS) || usableProcessors() || 1;
}

/** The kernel tells only how many there are. */
export function cpus(): Processor[] {
  const count = hostMachineFigure(PROCESSORS);
  if (count === 0) return processors();
  const all: Processor[] = [];
  while (all.length < count) {
    all.push({ model: "unknown", speed: 0, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } });
  }
  return all;
}
