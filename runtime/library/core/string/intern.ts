// @opaque
// The table of interned strings, which holds them weakly. It uses linear probing: a bucket whose
// hash is zero was never used, and one whose string was collected stays until the next rebuild.

import type { JsString } from "../structs.ts";
import { occursAt } from "./compare.ts";
import { copyOfUnits, flatUnitAt, rememberUnitString } from "./flat.ts";
import { hashString } from "./hash.ts";
import { flatten, moveText } from "./ropes.ts";

class InternTable {
  strings: Slots;
  hashes: Int32s;
  used: i32 = 0;

  constructor(expected: i32) {
    let capacity: i32 = 256;
    while (capacity < expected * 3) capacity *= 2;
    this.strings = newWeakSlots(capacity);
    this.hashes = newInt32s(capacity);
  }

  find(flat: JsString, hash: i32): JsString | null {
    const hashes = this.hashes;
    const mask = hashes.length - 1;
    for (let bucket = hash & mask; hashes[bucket] !== 0; bucket = (bucket + 1) & mask) {
      if (hashes[bucket] !== hash) continue;
      const entry = strengthen(this.strings[bucket]);
      if (typeof entry === "string" && isSameKey(entry, cast<string>(flat))) {
        return cast<JsString>(entry);
      }
    }
    return null;
  }

  add(text: string, hash: i32): void {
    const hashes = this.hashes;
    const mask = hashes.length - 1;
    let bucket = hash & mask;
    while (hashes[bucket] !== 0) bucket = (bucket + 1) & mask;
    hashes[bucket] = hash;
    this.strings[bucket] = weaken(text);
    this.used++;
  }
}

let internTable: InternTable | null = null;

/**
 * Compares a table's key with one that is looked up. If they are equal, the second comes to share the
 * first's bytes, which spares the comparison next time and frees its copy.
 * @inline
 */
export function isSameKey(stored: string, wanted: string): boolean {
  if (stored.length !== wanted.length) return false;
  const a = flatten(stored);
  const b = flatten(wanted);
  if (a.bytes === b.bytes && a.offset === b.offset && a.wide === b.wide) return true;
  if (!occursAt(a, 0, b)) return false;
  if (a.wide === b.wide && !b.interned && !isSmallPart(a))
    moveText(b, cast<Bytes>(a.bytes), a.offset);
  return true;
}

/** Whether the flat string keeps alive much more than its own text. @inline */
function isSmallPart(flat: JsString): boolean {
  return cast<Bytes>(flat.bytes).length > flat.length * 4 + 32;
}

/** The one interned string that has this text. */
export function intern(text: string): string {
  const flat = cast<JsString>(text);
  if (flat.interned) return text;
  const hash = hashString(text);
  const table = internTable !== null ? internTable : seedTable();
  const twin = table.find(flat, hash);
  if (twin === null) return addToTable(table, flat);
  if (twin.length === 1 && !twin.wide) rememberUnitString(flatUnitAt(twin, 0), cast<string>(twin));
  return cast<string>(twin);
}

function addToTable(table: InternTable, flat: JsString): string {
  // A key tends to live long, and must not keep alive the text that it was cut from.
  if (isSmallPart(flat)) moveText(flat, copyOfUnits(flat, 0, flat.length), 0);
  flat.interned = true;
  table.add(cast<string>(flat), flat.hash);
  if (table.used * 3 > table.hashes.length * 2) internTable = rebuilt(table);
  return cast<string>(flat);
}

/** @cold */
function seedTable(): InternTable {
  const statics = staticStrings();
  const prebuilt = prebuiltStrings();
  const table = new InternTable(statics.length + prebuilt.length);
  for (let i = 0; i < prebuilt.length; i++) table.add(prebuilt[i], hashString(prebuilt[i]));
  for (let i = 0; i < statics.length; i++) table.add(statics[i], hashString(statics[i]));
  internTable = table;
  return table;
}

function rebuilt(old: InternTable): InternTable {
  let live: i32 = 0;
  for (let i = 0; i < old.strings.length; i++)
    if (typeof strengthen(old.strings[i]) === "string") live++;
  const table = new InternTable(live);
  for (let i = 0; i < old.strings.length; i++) {
    const entry = strengthen(old.strings[i]);
    if (typeof entry === "string") table.add(entry, old.hashes[i]);
  }
  return table;
}
