import { isObject } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { isRegisteredSymbol } from "../symbol/fields.ts";
import { findPair, holdsTarget, roomyLength, vacantPair, wasNeverUsed } from "./pairs.ts";

export function canBeHeldWeakly(value: unknown): boolean {
  return isObject(value) || (typeof value === "symbol" && !isRegisteredSymbol(value));
}

export abstract class JsWeakCollection extends JsObject {
  pairs: Slots;
  /** How many pairs have held a key since the table was made. At most half do. */
  used: i32 = 0;

  constructor(prototype: JsObject | null) {
    super(prototype);
    this.pairs = newEphemerons(0);
  }

  /** Where the key is in `pairs`, or -1. */
  find(key: unknown): i32 {
    return isObject(key) || typeof key === "symbol" ? findPair(this.pairs, key) : -1;
  }

  /** The key can be held weakly. */
  put(key: unknown, value: unknown): void {
    let at = findPair(this.pairs, key);
    if (at < 0) {
      if (this.used >= this.pairs.length >> 2) this.rehash();
      at = vacantPair(this.pairs, key);
      if (wasNeverUsed(this.pairs, at)) this.used++;
      this.pairs[at] = weaken(key);
    }
    this.pairs[at + 1] = tie(value, key, this.pairs[at + 1]);
  }

  remove(key: unknown): boolean {
    const at = this.find(key);
    if (at < 0) return false;
    this.pairs[at] = null;
    untie(this.pairs[at + 1]);
    clearSlots(this.pairs, at + 1, 1);
    return true;
  }

  /** @cold */
  rehash(): void {
    const old = this.pairs;
    const pairs = newEphemerons(roomyLength(old));
    this.used = 0;
    for (let from = 0; from < old.length; from += 2) {
      if (!holdsTarget(old, from)) continue;
      const at = vacantPair(pairs, strengthen(old[from]));
      pairs[at] = old[from];
      pairs[at + 1] = old[from + 1];
      this.used++;
    }
    this.pairs = pairs;
  }
}

export class JsWeakMap extends JsWeakCollection {}

export class JsWeakSet extends JsWeakCollection {}
