// What the system tells of a file, as it tells it.

import { constants } from "./constants.ts";
import { failure, type Target } from "./paths.ts";

declare function hostStatus(target: Target, follow: boolean, result: Uint32Array): number;

const FIELD_COUNT = 18;
const MODE = 1;
const INODE = 7;
const SIZE = 8;
export const ACCESSED = 10;
export const MODIFIED = 12;
export const CHANGED = 14;
export const BORN = 16;

export class Status {
  /** The halves of 64-bit integers, the low one first. */
  halves = new Uint32Array(2 * FIELD_COUNT);

  field(index: number): number {
    const high = this.halves[2 * index + 1];
    return (index >= ACCESSED ? high | 0 : high) * 2 ** 32 + this.halves[2 * index];
  }

  exactField(index: number): bigint {
    return (BigInt(this.halves[2 * index + 1] | 0) << 32n) + BigInt(this.halves[2 * index]);
  }

  milliseconds(index: number): number {
    return this.field(index) * 1000 + this.field(index + 1) / 1e6;
  }

  nanoseconds(index: number): bigint {
    return this.exactField(index) * 1_000_000_000n + this.exactField(index + 1);
  }

  get type(): number {
    return this.field(MODE) & constants.S_IFMT;
  }

  get permissions(): number {
    return this.field(MODE) & ~constants.S_IFMT;
  }

  get size(): number {
    return this.field(SIZE);
  }

  get isDirectory(): boolean {
    return this.type === constants.S_IFDIR;
  }

  /** Reading a file does not change it. */
  hasChangedFrom(earlier: Status): boolean {
    const isAccessTime = (index: number): boolean => index >= 2 * ACCESSED && index < 2 * MODIFIED;
    return this.halves.some(
      (half, index) => half !== earlier.halves[index] && !isAccessTime(index),
    );
  }

  isSameFile(other: Status): boolean {
    return [0, 1, 2 * INODE, 2 * INODE + 1].every(
      (half) => this.halves[half] === other.halves[half],
    );
  }
}

/** An errno if it fails. */
export function tryStatus(target: Target, follow: boolean): Status | number {
  const status = new Status();
  const result = hostStatus(target, follow, status.halves);
  return result < 0 ? result : status;
}

export function findStatus(target: Target, follow: boolean): Status | undefined {
  const status = tryStatus(target, follow);
  return typeof status === "number" ? undefined : status;
}

export function statusOf(target: Target, follow: boolean, syscall: string): Status {
  const status = tryStatus(target, follow);
  if (typeof status === "number") throw failure(status, syscall, target);
  return status;
}
