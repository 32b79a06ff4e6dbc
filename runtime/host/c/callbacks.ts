// Functions of the program that C calls. Each parameter or field that takes one is a site, which has a
// fixed number of C functions to hand out. See runtime/kernel/c/foreign/callbacks.c.

import type { Block } from "./blocks.ts";
import { currentCall } from "./calls.ts";
import { fail } from "./errors.ts";
import { lend, refuse } from "./loans.ts";
import { Reference } from "./references.ts";
import type { CType } from "./types.ts";

declare function hostClaimSlot(site: number, entry: Entry): number;
declare function hostReleaseSlot(site: number, slot: number): void;
declare function hostSlotFunction(site: number, slot: number): number;

type Entry = (slot: number, first: number, second: number, third: number) => number;

const SLOTS = 256;

export class Site {
  readonly #what: string;
  readonly #address: number;
  readonly #entry: Entry;
  readonly #functions: (Function | null)[] = [];

  constructor(what: string, address: number, entry: Entry) {
    this.#what = what;
    this.#address = address;
    this.#entry = entry;
    for (let i = 0; i < SLOTS; i++) this.#functions.push(null);
  }

  /** The slot is negative if the kernel reports a call that it could not let through. */
  functionAt(slot: number): Function {
    return (slot < 0 ? null : this.#functions[slot]) ?? this.#refuse(slot);
  }

  #refuse(slot: number): never {
    const when =
      slot < 0
        ? "from another thread or a signal handler"
        : "after its release; one that C keeps must come from C.keep";
    fail(`${this.#what} did not run, since C called it ${when}`);
  }

  claim(callback: Function): number {
    const slot = hostClaimSlot(this.#address, this.#entry);
    if (slot < 0) throw new RangeError(`${this.#what} has ${SLOTS} callbacks alive already`);
    this.#functions[slot] = callback;
    return slot;
  }

  release(slot: number): void {
    this.#functions[slot] = null;
    hostReleaseSlot(this.#address, slot);
  }

  addressOf(slot: number): number {
    return hostSlotFunction(this.#address, slot);
  }
}

let addressOfKept: (kept: Kept, site: Site, what: string) => number;

/** A function that C may keep, until it is disposed of. */
export class Kept {
  #callback: Function | null;
  readonly #slots = new Map<Site, number>();

  constructor(callback: Function) {
    this.#callback = callback;
  }

  static {
    addressOfKept = (kept, site, what) => {
      if (kept.#callback === null) fail(`${what} has been released`);
      const slot = kept.#slots.get(site) ?? site.claim(kept.#callback);
      kept.#slots.set(site, slot);
      return site.addressOf(slot);
    };
  }

  [Symbol.dispose](): void {
    this.#callback = null;
    this.#slots.forEach((slot, site) => site.release(slot));
    this.#slots.clear();
  }
}

/** @param holder what the pointer is stored in, or null for an argument */
export function addressOfCallback(
  value: unknown,
  site: Site,
  type: CType,
  flags: number,
  holder: Block | null,
  what: string,
): number {
  if (value instanceof Kept) return addressOfKept(value, site, what);
  if (typeof value !== "function") {
    if (value !== null && !(value instanceof Reference)) refuse(value, "a function", what);
    return lend(value, type, flags, false, what).address;
  }
  const call = currentCall();
  if (call === null || (holder !== null && !holder.isTemporary))
    fail(`${what} is kept by C, so the function must come from C.keep`);
  const slot = site.claim(value);
  call.atEnd(() => site.release(slot));
  return site.addressOf(slot);
}
