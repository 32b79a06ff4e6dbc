// The insertion-ordered table behind Map and Set.
//
// Entries are appended to `keys` (and a map's `values`). Deleting leaves the hole as the key, until
// the table fills up or is mostly holes and they are closed up. A small table is simply searched.
//
// Nothing here is @shared: that would mix the contents of all collections in the analysis.

import { fault, throwRangeError } from "../../core/errors.ts";
import { JsObject } from "../../core/structs.ts";
import { EntryNumbering } from "./numbering.ts";
import {
  addToIndex,
  buildIndex,
  findIntegerKey,
  findOtherKey,
  findStringKey,
  removeFromIndex,
} from "./probe.ts";

const FIRST_CAPACITY: i32 = 4;
const MOST_UNINDEXED: i32 = 8;
const SMALLEST_SHRUNK: i32 = 64;
/** V8's limit. */
const MOST_ENTRIES: i32 = 1 << 24;

export abstract class JsCollection extends JsObject {
  keys: Slots;
  index: Int32s | null = null;
  /** Null until something iterates. */
  numbering: EntryNumbering | null = null;
  /** How many entries there are, deleted ones included. */
  used: i32 = 0;
  size: i32 = 0;
  /** All entries before it are deleted. It keeps evicting the oldest key from being quadratic. */
  first: i32 = 0;

  constructor(prototype: JsObject | null) {
    super(prototype);
    this.keys = newSlots(0);
  }

  abstract kindName(): string;
  abstract moveEntry(to: i32, from: i32): void;
  abstract resizeEntries(capacity: i32): void;
  abstract dropValues(start: i32, count: i32): void;

  /** The entry that has this key, or -1. */
  find(key: unknown): i32 {
    if (typeof key === "string") return findStringKey(this.keys, this.used, this.index, key);
    const canonical = canonicalKey(key);
    if (isInt32(canonical)) return findIntegerKey(this.keys, this.used, this.index, canonical);
    return findOtherKey(this.keys, this.used, this.index, canonical);
  }

  /** Adds an entry for a key that is absent, and gives its number. */
  append(key: unknown): i32 {
    if (this.keys.length === 0) this.resizeEntries(FIRST_CAPACITY);
    else if (this.used === this.keys.length) this.makeRoom();
    const canonical = canonicalKey(key);
    const entry = this.used;
    this.keys[entry] = canonical;
    this.used = entry + 1;
    this.size++;
    if (this.index !== null) addToIndex(this.index, canonical, entry);
    return entry;
  }

  remove(key: unknown): boolean {
    const entry = this.find(key);
    if (entry < 0) return false;
    const keys = this.keys;
    if (this.index !== null) removeFromIndex(this.index, canonicalKey(key), entry);
    keys[entry] = HOLE;
    this.dropValues(entry, 1);
    this.size--;
    if (entry === this.first) this.first = this.liveEntryFrom(entry);
    if (keys.length >= SMALLEST_SHRUNK && this.size < keys.length >> 3) {
      this.rebuild(keys.length >> 2);
    }
    return true;
  }

  clear(): void {
    if (this.used === 0) return;
    if (this.numbering !== null) this.numbering = this.numbering.restart();
    this.resizeEntries(0);
    this.index = null;
    this.used = 0;
    this.size = 0;
    this.first = 0;
  }

  /** @cold */
  makeRoom(): void {
    const capacity = this.keys.length;
    const mostlyLive = this.size > capacity >> 1;
    if (mostlyLive && capacity === MOST_ENTRIES) {
      throwRangeError(this.kindName() + " maximum size exceeded");
    }
    this.rebuild(mostlyLive ? capacity * 2 : capacity);
  }

  /** @cold */
  rebuild(capacity: i32): void {
    if (this.size < this.used) this.closeUp();
    if (capacity !== this.keys.length) this.resizeEntries(capacity);
    this.index = capacity > MOST_UNINDEXED ? buildIndex(this.keys, this.used) : null;
  }

  closeUp(): void {
    const deleted: i32 = this.used - this.size;
    if (this.numbering !== null) {
      this.numbering = this.numbering.closeUp(this.keys, this.used, deleted);
    }
    let count: i32 = 0;
    for (let entry = this.first; entry < this.used; entry++) {
      if (this.keys[entry] !== HOLE) this.moveEntry(count++, entry);
    }
    clearSlots(this.keys, count, deleted);
    this.dropValues(count, deleted);
    this.used = count;
    this.first = 0;
  }

  /** The first entry at or after `position` that is not deleted, else `used`. */
  liveEntryFrom(position: i32): i32 {
    let entry: i32 = position;
    while (entry < this.used && this.keys[entry] === HOLE) entry++;
    return entry;
  }

  /** The key of an entry that is not deleted. The test tells the analysis so. */
  keyAt(entry: i32): unknown {
    const key = this.keys[entry];
    if (key === HOLE) fault("A deleted entry of a collection was read");
    return key;
  }

  currentNumbering(): EntryNumbering {
    if (this.numbering === null) this.numbering = new EntryNumbering();
    return this.numbering;
  }
}

/**
 * A key as it is stored: -0 is 0, and a whole number is an integer however it was computed.
 * @inline
 */
export function canonicalKey(key: unknown): unknown {
  if (typeof key !== "number") return key;
  const integer: i32 = key | 0;
  return integer === key ? integer : key;
}

export class JsSet extends JsCollection {
  kindName(): string {
    return "Set";
  }

  moveEntry(to: i32, from: i32): void {
    this.keys[to] = this.keys[from];
  }

  resizeEntries(capacity: i32): void {
    this.keys = resizeSlots(this.keys, capacity);
  }

  dropValues(_start: i32, _count: i32): void {
    // A set has none.
  }

  add(key: unknown): void {
    if (this.find(key) < 0) this.append(key);
  }
}

export class JsMap extends JsCollection {
  values: Slots;

  constructor(prototype: JsObject | null) {
    super(prototype);
    this.values = newSlots(0);
  }

  kindName(): string {
    return "Map";
  }

  moveEntry(to: i32, from: i32): void {
    this.keys[to] = this.keys[from];
    this.values[to] = this.values[from];
  }

  resizeEntries(capacity: i32): void {
    this.keys = resizeSlots(this.keys, capacity);
    this.values = resizeSlots(this.values, capacity);
  }

  dropValues(start: i32, count: i32): void {
    clearSlots(this.values, start, count);
  }

  put(key: unknown, value: unknown): void {
    let entry = this.find(key);
    if (entry < 0) entry = this.append(key);
    this.values[entry] = value;
  }
}

/** A walk over a collection's entries that sees whatever is added and deleted meanwhile. */
export class EntryCursor {
  collection: JsCollection;
  numbering: EntryNumbering;
  /** The entry that `advance` last reached. Good only until the collection changes. */
  entry: i32;

  constructor(collection: JsCollection) {
    this.collection = collection;
    this.numbering = collection.currentNumbering();
    this.entry = collection.first - 1;
  }

  /** @inline */
  advance(): boolean {
    const collection = this.collection;
    let position: i32 = this.entry + 1;
    if (this.numbering.successor !== null) {
      position = this.numbering.translate(position);
      this.numbering = collection.currentNumbering();
    }
    this.entry = collection.liveEntryFrom(position);
    return this.entry < collection.used;
  }

  key(): unknown {
    return this.collection.keyAt(this.entry);
  }
}
