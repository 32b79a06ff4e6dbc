// Stretches of memory, and how long each may be used. Every pointer that a program holds names one.

import { fail } from "./errors.ts";

declare function hostAddressOfView(view: ArrayBufferView): number;
declare function hostSizeOfView(view: ArrayBufferView): number;
declare function hostNewStorage(size: number): Uint8Array;
declare function hostCopyMemory(
  target: Block,
  to: number,
  source: Block,
  from: number,
  count: number,
): void;

/** What the start of any storage is a multiple of. */
const STORAGE_ALIGNMENT = 8;

/** The blocks that wait to be released, by their start. A pointer that C gives again finds its own. */
const owned = new Map<number, Block>();

export class Block {
  readonly start: number;
  /** Infinite for C's memory, whose size is not known. */
  readonly end: number;
  /** For memory that the collector manages, what keeps it. */
  readonly storage: ArrayBufferView | null;
  /** The name of the C type that it was first seen as. */
  typeName = "";
  /** What it is taken to be a part of, and ends with. That has no parent itself. */
  parent: Block | null = null;
  /** How it ended, or empty. */
  ending = "";
  /** How many calls in progress were given it. */
  users = 0;
  /** What `using` does. */
  release: (() => unknown) | null = null;
  /** What the pointers that the program stored in it point into, by their own addresses. */
  held: Map<number, Block> | null = null;
  /** Whether it is a copy that was made for the call in progress. */
  isTemporary = false;

  constructor(start: number, end: number, storage: ArrayBufferView | null) {
    this.start = start;
    this.end = end;
    this.storage = storage;
  }

  isLive(): boolean {
    return this.ending === "" && (this.parent === null || this.parent.ending === "");
  }

  requireLive(what: string): void {
    if (this.ending !== "") fail(`${what} ${this.ending}`);
    const parent = this.parent;
    if (parent !== null && parent.ending !== "")
      fail(`${what} was borrowed from a ${parent.typeName} that ${parent.ending}`);
  }

  requireRoom(address: number, size: number, what: string): void {
    if (address >= this.start && address + size <= this.end) return;
    const room = address < this.start ? 0 : Math.max(this.end - address, 0);
    fail(`${what} needs ${size} bytes, and has ${room}`);
  }

  /** A pointer just past the end counts, as it does in C. */
  contains(address: number): boolean {
    return this.storage === null
      ? address === this.start
      : address >= this.start && address <= this.end;
  }

  addUsers(count: number): void {
    this.users += count;
    if (this.parent !== null) this.parent.users += count;
  }

  /** Whether it stays where it is even if the program forgets it. */
  isRooted(): boolean {
    const root = this.parent ?? this;
    return root.storage === null || root.release !== null;
  }

  /** Keeps `target` alive, for the pointer to it that is stored at the address. */
  hold(address: number, target: Block, what: string): void {
    const root = this.parent ?? this;
    // Nothing would keep the record of memory that is C's and that the program does not own.
    if (root.storage === null && root.release === null) requireRooted(target, what);
    else (root.held ??= new Map()).set(address, target);
  }

  heldAt(address: number): Block | undefined {
    return (this.parent ?? this).held?.get(address);
  }

  own(release: () => unknown): void {
    this.release = release;
    owned.set(this.start, this);
  }

  finish(ending: string): void {
    this.ending = ending;
    if (this.release !== null && owned.get(this.start) === this) owned.delete(this.start);
  }
}

export const RELEASED = "has been released";

export function requireRooted(block: Block, what: string): void {
  if (block.isRooted()) return;
  fail(`${what} is kept by C, so it must be C's own memory, or from C.alloc or C.allocText`);
}

export function ownedAt(address: number): Block | undefined {
  return owned.get(address);
}

export function foreignBlock(address: number): Block {
  return new Block(address, Infinity, null);
}

export function blockOver(view: ArrayBufferView): Block {
  const start = hostAddressOfView(view);
  return new Block(start, start + hostSizeOfView(view), view);
}

export function copyBlock(target: Block, address: number, source: Block): void {
  hostCopyMemory(target, address, source, source.start, source.end - source.start);
}

/** Copies a struct, and has the copy hold what the pointers in it point to. */
export function copyWithHolds(
  target: Block,
  to: number,
  source: Block,
  from: number,
  count: number,
  what: string,
): void {
  if ((source.parent ?? source).held !== null) {
    for (let offset = 0; offset < count; offset++) {
      const held = source.heldAt(from + offset);
      if (held !== undefined) target.hold(to + offset, held, what);
    }
  }
  hostCopyMemory(target, to, source, from, count);
}

/** It is zeroed. */
export function newBlock(size: number, alignment: number): Block {
  const storage = hostNewStorage(alignment > STORAGE_ALIGNMENT ? size + alignment : size);
  const start = Math.ceil(hostAddressOfView(storage) / alignment) * alignment;
  return new Block(start, start + size, storage);
}
