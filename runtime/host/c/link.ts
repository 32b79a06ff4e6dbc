// What the stubs that a build generates from C bindings use, as `$host.NAME`.

import { type Block, newBlock, RELEASED } from "./blocks.ts";
import { Kept } from "./callbacks.ts";
import { fail, misfit } from "./errors.ts";
import { lend, Ref } from "./loans.ts";
import { livePlace, NULL, Place, Pointer, requireCount } from "./references.ts";
import { blockOfText } from "./text.ts";
import { CType, voidType } from "./types.ts";

export { foreignBlock } from "./blocks.ts";
export { addressOfCallback, Site } from "./callbacks.ts";
export { addressToReturn, addressToStore, beginCall } from "./calls.ts";
export { requireLength } from "./loans.ts";
export {
  copyStruct,
  NULL,
  partOf,
  Place,
  placeForStruct,
  Reference,
  referenceTo,
  structPlace,
} from "./references.ts";
export * from "./results.ts";
export { storeText, textWithin } from "./text.ts";
export { CType, opaqueType, voidType } from "./types.ts";

declare function hostLastCError(): number;

/** For a field such as `int values[4]`. */
export function storeList(
  type: CType,
  count: number,
  address: number,
  list: unknown,
  block: Block,
  what: string,
): void {
  const { length } = Array.isArray(list) || ArrayBuffer.isView(list) ? (list as unknown[]) : [];
  if (length !== count) misfit(what, `an array of ${count} elements`, list);
  const element = `an element of ${what}`;
  for (let i = 0; i < count; i++)
    type.store(address + i * type.size, (list as unknown[])[i], block, element);
}

export function loadList(
  count: number,
  size: number,
  address: number,
  load: (at: number) => unknown,
): unknown[] {
  const list: unknown[] = [];
  for (let i = 0; i < count; i++) list.push(load(address + i * size));
  return list;
}

/** A change to it would not reach the struct that it came from. */
export function frozen(list: unknown[]): readonly unknown[] {
  return Object.freeze(list);
}

export function throwMissing(what: string): never {
  fail(`${what} is missing`);
}

// The rest are the members of `C`.

const structs = new Map<unknown, () => CType>();

/** Lets the class stand for its type. */
export function registerStruct(constructor: unknown, describe: () => CType): void {
  structs.set(constructor, describe);
}

function described(type: unknown): CType {
  if (type instanceof CType) return type;
  const describe = structs.get(type);
  if (describe === undefined) misfit("the type", "a struct's class, or one such as C.int", type);
  return describe();
}

function ownPointer(type: CType, block: Block): Pointer {
  block.typeName = type.name;
  block.own(() => {
    if (block.users > 0) fail("the memory is in use by a call that has not returned");
    block.finish(RELEASED);
  });
  return new Pointer(new Place(type, block.start, block, 0));
}

export function alloc(type: unknown, count: unknown = 1): Pointer {
  const element = described(type);
  if (element.size === 0) fail(`only C can make a ${element.name}`);
  const size = element.size * requireCount(count, "the count");
  return ownPointer(element, newBlock(size, element.alignment));
}

export function allocText(character: CType, text: unknown): Pointer {
  return ownPointer(character, blockOfText(text, "the text"));
}

export function cast(pointer: unknown, type: unknown): Pointer {
  const what = "the value to cast";
  if (ArrayBuffer.isView(pointer)) {
    const { address, block } = lend(pointer, voidType, 0, false, what);
    return new Pointer(new Place(described(type), address, block, 0));
  }
  const { address, block, flags } = livePlace(pointer, what);
  return new Pointer(new Place(described(type), address, block, flags));
}

export function addressOf(pointer: unknown): number {
  return pointer === null || pointer === NULL ? 0 : livePlace(pointer, "the pointer").address;
}

export function sizeOf(type: unknown): number {
  const { name, size } = described(type);
  if (size === 0) fail(`the header does not give the size of ${name}`);
  return size;
}

export function ref(value: unknown = null): Ref {
  return new Ref(value);
}

export function keep(callback: unknown): Kept {
  if (typeof callback !== "function") misfit("the callback", "a function", callback);
  return new Kept(callback);
}

export function errno(): number {
  return hostLastCError();
}
