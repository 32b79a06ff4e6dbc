// The objects that stand for C's pointers. A program cannot forge one, or see its parts.

import { type Block, copyWithHolds, foreignBlock, newBlock, RELEASED } from "./blocks.ts";
import { fail, misfit } from "./errors.ts";
import { textOfLength, textWithin } from "./text.ts";
import { BORROWED, CONST, type CType, VOID, voidType } from "./types.ts";

declare function hostBytesAt(holder: Block, address: number, count: number): Uint8Array;

/** Where a pointer points, and to what. */
export class Place {
  readonly type: CType;
  readonly address: number;
  readonly block: Block;
  readonly flags: number;

  constructor(type: CType, address: number, block: Block, flags: number) {
    this.type = type;
    this.address = address;
    this.block = block;
    this.flags = flags;
  }

  requireWritable(what: string): void {
    if (this.flags & CONST) fail(`${what} is const`);
  }
}

// No property leads to a place. If one did, printing a pointer would lose the analysis all of them.
let readPlace: (value: object) => Place | null;

export function placeOf(value: unknown): Place | null {
  return typeof value === "object" && value !== null ? readPlace(value) : null;
}

/** The classes of structs extend this, so it has no member that could be the name of a field. */
export class Reference {
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
  }

  static {
    readPlace = (value) => (#place in value ? value.#place : null);
  }

  [Symbol.dispose](): void {
    const { block, flags } = this.#place;
    if (block.ending !== "" || flags & BORROWED) return;
    if (block.release !== null) block.release();
    else if (block.storage !== null) block.finish(RELEASED);
    else fail(`no rule says how to release this ${describePlace(this.#place)}`);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): unknown {
    const place = this.#place;
    const state = place.block.isLive() ? hex(place.address) : "released";
    return fieldsAt(place) ?? `<${describePlace(place)} ${state}>`;
  }

  toJSON(): unknown {
    return fieldsAt(this.#place);
  }
}

function fieldsAt({ type, address, block }: Place): unknown {
  return block.isLive() && address + type.size <= block.end
    ? type.show?.(address, block)
    : undefined;
}

function hex(address: number): string {
  return address < 0 ? `${address}` : `0x${address.toString(16)}`;
}

function describePlace(place: Place): string {
  return `${place.type.name} *`;
}

export function requireCount(count: unknown, what: string): number {
  if (typeof count !== "number" || !Number.isSafeInteger(count) || count < 0)
    misfit(what, "an integer that is not negative", count);
  return count;
}

export function livePlace(value: unknown, what: string): Place {
  const place = placeOf(value);
  if (place === null || value === NULL) misfit(what, "a pointer", place === null ? value : null);
  place.block.requireLive(what);
  return place;
}

export function requireType(place: Place, type: CType, what: string): void {
  if (place.type.key === type.key || type.key === VOID) return;
  fail(`${what} must be a pointer to ${type.name}, not a pointer to ${place.type.name}`);
}

/** For the accessors of a struct's fields. */
export function structPlace(value: unknown, type: CType, what: string): Place {
  const place = livePlace(value, what);
  requireType(place, type, what);
  // Bindings of different headers may have different structs of one name.
  place.block.requireRoom(place.address, type.size, what);
  return place;
}

/** For the constructor of a struct's class, which the stubs call with a place. */
export function placeForStruct(type: CType, given: unknown): Place {
  if (given instanceof Place) return given;
  if (type.size === 0) fail(`only C can make a ${type.name}`);
  const block = newBlock(type.size, type.alignment);
  block.typeName = type.name;
  return new Place(type, block.start, block, 0);
}

/** Tells whether the value was a struct, which has been copied. Otherwise it is an object with fields. */
export function copyStruct(
  type: CType,
  address: number,
  value: unknown,
  block: Block,
  what: string,
): boolean {
  if (typeof value !== "object" || value === null) misfit(what, `a ${type.name}`, value);
  if (placeOf(value) === null) return false;
  const source = structPlace(value, type, what);
  copyWithHolds(block, address, source.block, source.address, type.size, what);
  return true;
}

const POINTER = "the pointer";

/** A pointer to anything but a struct, or to an array of structs. */
export class Pointer extends Reference {
  get(index = 0): unknown {
    const place = livePlace(this, POINTER);
    return place.type.load(elementOf(place, index), place.block, partOf(place));
  }

  set(value: unknown, index = 0): void {
    const place = livePlace(this, POINTER);
    place.requireWritable(POINTER);
    place.type.store(elementOf(place, index), value, place.block, "the element");
  }

  at(index: number): Pointer {
    const place = livePlace(this, POINTER);
    const address = place.address + requireCount(index, "the index") * (place.type.size || 1);
    place.block.requireRoom(address, 0, POINTER);
    return new Pointer(new Place(place.type, address, place.block, partOf(place)));
  }

  toArray(count: number): unknown[] {
    const elements: unknown[] = [];
    for (let i = 0, end = requireCount(count, "the count"); i < end; i++)
      elements.push(this.get(i));
    return elements;
  }

  bytes(count: number): Uint8Array {
    const { address, block } = livePlace(this, POINTER);
    block.requireRoom(address, requireCount(count, "the count"), POINTER);
    return hostBytesAt(block, address, count);
  }

  string(count?: number): string {
    const { address, block } = livePlace(this, POINTER);
    if (count === undefined) return textWithin(block, address, block.end - address, "the text");
    block.requireRoom(address, requireCount(count, "the count"), POINTER);
    return textOfLength(block, address, count, "the text");
  }
}

/** The flags of a pointer to a field or an element. */
export function partOf(place: Place): number {
  return (place.flags & CONST) | BORROWED;
}

function elementOf(place: Place, index: unknown): number {
  const offset = requireCount(index, "the index") * place.type.size;
  place.block.requireRoom(place.address, offset + place.type.size, POINTER);
  return place.address + offset;
}

export function referenceTo(type: CType, address: number, block: Block, flags: number): unknown {
  return type.isStruct
    ? type.load(address, block, flags)
    : new Pointer(new Place(type, address, block, flags));
}

export const NULL = new Reference(new Place(voidType, 0, foreignBlock(0), BORROWED));
