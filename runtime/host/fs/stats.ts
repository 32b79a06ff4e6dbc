// `stat` and its kin, and the objects that they give.

import { ENOENT, ENOTDIR } from "../errors/system.ts";
import { constants } from "./constants.ts";
import { checkedDescriptor } from "./options.ts";
import { checkedPath, failure, type Target } from "./paths.ts";
import { ACCESSED, BORN, CHANGED, MODIFIED, Status, tryStatus } from "./status.ts";

type Figure = number | bigint;

export interface StatOptions {
  bigint?: unknown;
  throwIfNoEntry?: unknown;
}

/** A date is made when it is first read, and is then an own property that is not listed. */
function keepDate(stats: object, name: string, value: unknown): void {
  Object.defineProperty(stats, name, { value, writable: true });
}

function dateOf(stats: object, name: string, milliseconds: Figure): Date {
  const date = new Date(Math.round(Number(milliseconds)));
  keepDate(stats, name, date);
  return date;
}

function hasType(stats: StatsBase, type: number): boolean {
  return (Number(stats.mode) & constants.S_IFMT) === type;
}

class StatsBase {
  dev: Figure;
  mode: Figure;
  nlink: Figure;
  uid: Figure;
  gid: Figure;
  rdev: Figure;
  blksize: Figure;
  ino: Figure;
  size: Figure;
  blocks: Figure;
  atimeMs: Figure;
  mtimeMs: Figure;
  ctimeMs: Figure;
  birthtimeMs: Figure;

  constructor(field: (index: number) => Figure, milliseconds: (index: number) => Figure) {
    this.dev = field(0);
    this.mode = field(1);
    this.nlink = field(2);
    this.uid = field(3);
    this.gid = field(4);
    this.rdev = field(5);
    this.blksize = field(6);
    this.ino = field(7);
    this.size = field(8);
    this.blocks = field(9);
    this.atimeMs = milliseconds(ACCESSED);
    this.mtimeMs = milliseconds(MODIFIED);
    this.ctimeMs = milliseconds(CHANGED);
    this.birthtimeMs = milliseconds(BORN);
  }

  isDirectory(): boolean {
    return hasType(this, constants.S_IFDIR);
  }

  isFile(): boolean {
    return hasType(this, constants.S_IFREG);
  }

  isBlockDevice(): boolean {
    return hasType(this, constants.S_IFBLK);
  }

  isCharacterDevice(): boolean {
    return hasType(this, constants.S_IFCHR);
  }

  isSymbolicLink(): boolean {
    return hasType(this, constants.S_IFLNK);
  }

  isFIFO(): boolean {
    return hasType(this, constants.S_IFIFO);
  }

  isSocket(): boolean {
    return hasType(this, constants.S_IFSOCK);
  }

  get atime(): Date {
    return dateOf(this, "atime", this.atimeMs);
  }

  set atime(value: Date) {
    keepDate(this, "atime", value);
  }

  get mtime(): Date {
    return dateOf(this, "mtime", this.mtimeMs);
  }

  set mtime(value: Date) {
    keepDate(this, "mtime", value);
  }

  get ctime(): Date {
    return dateOf(this, "ctime", this.ctimeMs);
  }

  set ctime(value: Date) {
    keepDate(this, "ctime", value);
  }

  get birthtime(): Date {
    return dateOf(this, "birthtime", this.birthtimeMs);
  }

  set birthtime(value: Date) {
    keepDate(this, "birthtime", value);
  }
}

export class Stats extends StatsBase {
  /** Packages that imitate `fs` make an empty one, and fill it in. */
  constructor(given: unknown) {
    const status = given instanceof Status ? given : new Status();
    super(
      (index) => status.field(index),
      (index) => status.milliseconds(index),
    );
  }
}

class BigIntStats extends StatsBase {
  atimeNs: bigint;
  mtimeNs: bigint;
  ctimeNs: bigint;
  birthtimeNs: bigint;

  constructor(status: Status) {
    super(
      (index) => status.exactField(index),
      (index) => status.nanoseconds(index) / 1_000_000n,
    );
    this.atimeNs = status.nanoseconds(ACCESSED);
    this.mtimeNs = status.nanoseconds(MODIFIED);
    this.ctimeNs = status.nanoseconds(CHANGED);
    this.birthtimeNs = status.nanoseconds(BORN);
  }
}

export function statsFor(status: Status, isExact: boolean): StatsBase {
  return isExact ? new BigIntStats(status) : new Stats(status);
}

function statsOf(target: Target, syscall: string, options: StatOptions): StatsBase | undefined {
  const status = tryStatus(target, syscall !== "lstat");
  if (typeof status !== "number") return statsFor(status, options.bigint === true);
  const isAbsent = status === ENOENT || (status === ENOTDIR && syscall === "stat");
  if (isAbsent && options.throwIfNoEntry === false) return undefined;
  throw failure(status, syscall, target);
}

export function statSync(path: unknown, options: StatOptions = {}): StatsBase | undefined {
  return statsOf(checkedPath(path), "stat", options);
}

export function lstatSync(path: unknown, options: StatOptions = {}): StatsBase | undefined {
  return statsOf(checkedPath(path), "lstat", options);
}

export function fstatSync(descriptor: unknown, options: StatOptions = {}): StatsBase | undefined {
  return statsOf(checkedDescriptor(descriptor), "fstat", options);
}
