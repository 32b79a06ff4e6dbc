// From the pointers that C gives to the program's values.

import { type Block, foreignBlock, ownedAt } from "./blocks.ts";
import { type Call, currentCall } from "./calls.ts";
import { fail } from "./errors.ts";
import { referenceTo } from "./references.ts";
import { textWithin } from "./text.ts";
import { BORROWED, CONST, type CType, INDEPENDENT, NONNULL, OWNED } from "./types.ts";

type Release = (pointer: unknown) => unknown;

const EXPIRED = "was lent to a callback that has returned";

function isNull(address: number, flags: number, what: string): boolean {
  if (!Number.isSafeInteger(address)) fail(`${what} is too high to be an address`);
  if (address === 0 && flags & NONNULL)
    fail(`${what} is a null pointer; the rule \`nullable\` allows that`);
  return address === 0;
}

/** The block that the program already has for the address. */
function knownBlock(
  address: number,
  call: Call | null,
  held: Block | undefined,
): Block | undefined {
  return held?.contains(address) ? held : (call?.lentAt(address) ?? ownedAt(address));
}

/** A list's next node does not end with this one, but with whatever this one does. */
function dependentBlock(address: number, type: CType, flags: number, source: Block | null): Block {
  const block = foreignBlock(address);
  block.typeName = type.name;
  if (source !== null && !(flags & INDEPENDENT))
    block.parent = source.parent ?? (source.typeName === type.name ? null : source);
  return block;
}

/**
 * @param source what it was got from, if anything
 * @param held what the program had stored where it was read
 */
export function pointerFromC(
  address: number,
  type: CType,
  flags: number,
  source: Block | null,
  held: Block | undefined,
  what: string,
): unknown {
  if (isNull(address, flags, what)) return null;
  const known = knownBlock(address, currentCall(), held);
  return referenceTo(type, address, known ?? dependentBlock(address, type, flags, source), flags);
}

/** Unless a rule says that it is owned, one that the program owns already is that same one. */
export function ownedFromC(
  address: number,
  type: CType,
  flags: number,
  held: Block | undefined,
  release: Release,
  what: string,
): unknown {
  if (isNull(address, flags, what)) return null;
  const known = knownBlock(address, currentCall(), held);
  if (known !== undefined) {
    // What is ours, or was only left where we put it, cannot have been handed over.
    const isSame = !(flags & OWNED) && known.typeName === type.name && known.ending === "";
    if (isSame || known.storage !== null || (known === held && known.ending === ""))
      return referenceTo(type, address, known, flags);
  }
  const block = dependentBlock(address, type, flags, null);
  const owner = referenceTo(type, address, block, flags);
  block.own(() => release(owner));
  return owner;
}

/** For an argument of a callback. */
export function pointerLentByC(
  address: number,
  type: CType,
  flags: number,
  call: Call,
  what: string,
): unknown {
  if (isNull(address, flags, what)) return null;
  const known = knownBlock(address, call.outer, undefined);
  if (known !== undefined) return referenceTo(type, address, known, flags);
  const block = dependentBlock(address, type, flags, null);
  if (!(flags & INDEPENDENT)) call.atEnd(() => block.ending === "" && block.finish(EXPIRED));
  return referenceTo(type, address, block, flags);
}

/** A struct that a callback is given by value lives only as long as the callback. */
export function structLentByC(address: number, type: CType, call: Call, what: string): unknown {
  return pointerLentByC(address, type, BORROWED, call, what);
}

export function textFromC(
  address: number,
  flags: number,
  held: Block | undefined,
  what: string,
): string | null {
  if (isNull(address, flags, what)) return null;
  const block = knownBlock(address, currentCall(), held) ?? foreignBlock(address);
  return textWithin(block, address, block.end - address, what);
}

/** Copies it and frees it, even if it is not valid. */
export function ownedTextFromC(
  address: number,
  type: CType,
  flags: number,
  release: Release,
  what: string,
): string | null {
  if (isNull(address, flags, what)) return null;
  const block = foreignBlock(address);
  try {
    return textWithin(block, address, Infinity, what);
  } finally {
    release(referenceTo(type, address, block, flags & CONST));
  }
}
