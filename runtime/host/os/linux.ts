// What Linux tells through its files. Each figure is zero where the file cannot be read.

import { decodeText, readToEnd } from "../system/transfer.ts";

declare function isWindows(): boolean;
declare function hostOpen(path: string, flags: number, mode: number): number;
declare function hostClose(descriptor: number): number;

const MILLISECONDS_PER_TICK = 10;

export interface Processor {
  model: string;
  speed: number;
  times: { user: number; nice: number; sys: number; idle: number; irq: number };
}

function fileText(path: string): string {
  if (isWindows()) return "";
  const descriptor = hostOpen(path, 0, 0);
  if (descriptor < 0) return "";
  try {
    return decodeText(readToEnd(descriptor, 0));
  } finally {
    hostClose(descriptor);
  }
}

export function numbersIn(path: string): number[] {
  return fileText(path)
    .split(" ")
    .map((word) => parseFloat(word) || 0);
}

/** The values on the lines of the form "name: value". */
function fieldValues(path: string, name: string): string[] {
  return fileText(path)
    .split("\n")
    .filter((line) => line.slice(0, line.indexOf(":")).trim() === name)
    .map((line) => line.slice(line.indexOf(":") + 1).trim());
}

/** In bytes. */
export function kilobyteField(path: string, name: string): number {
  return (parseFloat(fieldValues(path, name)[0] ?? "") || 0) * 1024;
}

export function processors(): Processor[] {
  const models = fieldValues("/proc/cpuinfo", "model name");
  const rows = fileText("/proc/stat")
    .split("\n")
    .filter((line) => line.startsWith("cpu") && !line.startsWith("cpu "));
  return rows.map((row, index) => {
    const words = row.split(" ");
    const time = (column: number): number => Number(words[column]) * MILLISECONDS_PER_TICK;
    const kilohertz = numbersIn(`/sys/devices/system/cpu/${words[0]}/cpufreq/scaling_max_freq`)[0];
    return {
      model: models[index] ?? "unknown",
      speed: Math.floor(kilohertz / 1000),
      times: { user: time(1), nice: time(2), sys: time(3), idle: time(4), irq: time(6) },
    };
  });
}

/** Those that the process may run on, or fewer if its container has a quota. */
export function usableProcessors(): number {
  let count = 0;
  for (const range of fieldValues("/proc/self/status", "Cpus_allowed_list")[0]?.split(",") ?? []) {
    const ends = range.split("-");
    count += Number(ends[ends.length - 1]) - Number(ends[0]) + 1;
  }
  const [quota, period] = numbersIn("/sys/fs/cgroup/cpu.max");
  const share = Math.floor(quota / period);
  return share > 0 ? Math.min(count, share) : count;
}
