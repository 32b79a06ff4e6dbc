// The time and memory that the process has used.

import { invalidArgRange } from "../errors/codes.ts";
import { validateNumber, validateObject } from "../errors/validators.ts";
import { rss } from "../os/machine.ts";

declare function hostResourceUsage(figures: Float64Array): void;
declare function hostHeapSize(): number;

interface CpuUsage {
  user: number;
  system: number;
}

export function resourceUsage(): Record<string, number> & {
  userCPUTime: number;
  systemCPUTime: number;
} {
  const figures = new Float64Array(16);
  hostResourceUsage(figures);
  return {
    userCPUTime: figures[0],
    systemCPUTime: figures[1],
    maxRSS: figures[2],
    sharedMemorySize: figures[3],
    unsharedDataSize: figures[4],
    unsharedStackSize: figures[5],
    minorPageFault: figures[6],
    majorPageFault: figures[7],
    swappedOut: figures[8],
    fsRead: figures[9],
    fsWrite: figures[10],
    ipcSent: figures[11],
    ipcReceived: figures[12],
    signalsCount: figures[13],
    voluntaryContextSwitches: figures[14],
    involuntaryContextSwitches: figures[15],
  };
}

function checkedTime(value: unknown, name: string): number {
  validateNumber(value, name);
  if (!(value >= 0 && value <= Number.MAX_SAFE_INTEGER)) throw invalidArgRange(name, value);
  return value;
}

export function cpuUsage(previous: CpuUsage | undefined): CpuUsage {
  const { userCPUTime, systemCPUTime } = resourceUsage();
  if (!previous) return { user: userCPUTime, system: systemCPUTime };
  validateObject(previous, "prevValue");
  return {
    user: userCPUTime - checkedTime(previous.user, "prevValue.user"),
    system: systemCPUTime - checkedTime(previous.system, "prevValue.system"),
  };
}

/** The bytes of array buffers are on the heap, so nothing is external. */
export function memoryUsage(): Record<string, number> {
  const resident = rss();
  const heapUsed = hostHeapSize();
  return {
    rss: resident,
    heapTotal: Math.max(resident, heapUsed),
    heapUsed,
    external: 0,
    arrayBuffers: 0,
  };
}

memoryUsage.rss = rss;
