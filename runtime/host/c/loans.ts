// From the program's values to pointers.

import { type Block, blockOver, copyBlock, newBlock } from "./blocks.ts";
import { fail, misfit } from "./errors.ts";
import {
  copyStruct,
  livePlace,
  NULL,
  placeOf,
  Pointer,
  Reference,
  requireType,
} from "./references.ts";
import { blockOfText } from "./text.ts";
import { BORROWED, CONST, CONSUMED, type CType, NULLABLE, TEXT, VOID } from "./types.ts";

declare function hostKindOfView(value: unknown): string;

/** A variable whose address C can be given. */
export class Ref {
  value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

/** What C is given a pointer to. */
export class Loan {
  readonly address: number;
  readonly block: Block;
  /** Whether it is one value, rather than an array. */
  isSingle = false;
  isConsumed = false;
  /** Brings back what C changed, if it was given a copy. */
  copyBack: (() => void) | null = null;

  constructor(address: number, block: Block) {
    this.address = address;
    this.block = block;
  }
}

const nullLoan = new Loan(0, newBlock(0, 1));

/** @param isForCall false if the pointer is stored, and so outlives any call */
export function lend(
  value: unknown,
  type: CType,
  flags: number,
  isForCall: boolean,
  what: string,
): Loan {
  if (value === NULL || (value === null && flags & NULLABLE)) return nullLoan;
  if (value instanceof Reference) return lendReference(value, type, flags, what);
  if (flags & CONSUMED) refuse(value, `a pointer to ${type.name} that C made`, what);
  if (typeof value === "string" && flags & TEXT) {
    const block = blockOfText(value, what);
    return new Loan(block.start, block);
  }
  if (ArrayBuffer.isView(value)) return lendView(value, type, flags, what);
  if (typeof value === "object" && value !== null && mayCopy(type, flags, isForCall)) {
    if (Array.isArray(value)) return lendList(value, type, flags, isForCall, what);
    if (type.isStruct !== value instanceof Ref) return lendOne(value, type, flags, isForCall, what);
  }
  return refuse(value, expectation(type, flags), what);
}

/** Nothing brings back C's changes to a copy that outlives the call. */
function mayCopy(type: CType, flags: number, isForCall: boolean): boolean {
  return type.size > 0 && !(flags & TEXT) && (isForCall || (flags & CONST) !== 0);
}

function expectation(type: CType, flags: number): string {
  const text = flags & TEXT ? "a string, " : "";
  if (type.key === VOID) return `${text}a typed array or a pointer`;
  return `${text}${type.view === "" ? "" : `${withArticle(type.view)} or `}a pointer to ${type.name}`;
}

function withArticle(view: string): string {
  return view.startsWith("I") ? `an ${view}` : `a ${view}`;
}

export function refuse(value: unknown, expected: string, what: string): never {
  misfit(what, value === null ? `${expected} (C.NULL is the null pointer)` : expected, value);
}

function lendReference(value: Reference, type: CType, flags: number, what: string): Loan {
  const place = livePlace(value, what);
  const { address, block } = place;
  requireType(place, type, what);
  const loan = new Loan(address, block);
  loan.isSingle = !(value instanceof Pointer);
  if (!(flags & CONSUMED)) return loan;
  if (block.storage !== null) fail(`${what} was not made by C, so C cannot free it`);
  if (place.flags & BORROWED) fail(`${what} is borrowed, so it cannot be released`);
  if (block.users > 0) fail(`${what} is in use by a call that has not returned`);
  loan.isConsumed = true;
  return loan;
}

function takesView(type: CType, kind: string): boolean {
  if (type.key === VOID || kind === type.view) return true;
  return type.view === "Uint8Array" && (kind === "Int8Array" || kind === "Uint8ClampedArray");
}

function lendView(view: ArrayBufferView, type: CType, flags: number, what: string): Loan {
  const kind = hostKindOfView(view);
  if (kind === "") fail(`${what} is detached`);
  if (!takesView(type, kind))
    fail(`${what} must be ${expectation(type, flags)}, not ${withArticle(kind)}`);
  const block = blockOver(view);
  if (!(flags & TEXT && flags & CONST)) return new Loan(block.start, block);
  // The copy ends with a zero, so that C cannot read past it.
  const terminated = newBlock(block.end - block.start + 1, 1);
  copyBlock(terminated, terminated.start, block);
  return new Loan(terminated.start, terminated);
}

function newCopy(type: CType, count: number, isForCall: boolean): Loan {
  const block = newBlock(count * type.size, type.alignment);
  block.typeName = type.name;
  block.isTemporary = isForCall;
  return new Loan(block.start, block);
}

function store(
  type: CType,
  flags: number,
  address: number,
  value: unknown,
  block: Block,
  what: string,
): void {
  // C may keep the address of such a struct, or leave in it what an object could not hold.
  if (type.isStruct && type.update === null && !(flags & CONST) && !(value instanceof Reference))
    misfit(what, `what \`new ${type.name}()\` makes`, value);
  type.store(address, value, block, what);
}

/** What C left in the place of `old`. An object is changed, and not replaced. */
function reload(type: CType, address: number, block: Block, old: unknown): unknown {
  if (!type.isStruct) return type.load(address, block, 0);
  const target = placeOf(old);
  if (target === null) type.update?.(address, block, old);
  else if (target.block.ending === "" && !(target.flags & CONST))
    copyStruct(type, target.address, type.load(address, block, 0), target.block, type.name);
  return old;
}

function lendList(
  list: unknown[],
  type: CType,
  flags: number,
  isForCall: boolean,
  what: string,
): Loan {
  const count = list.length;
  // A list of pointers ends with a null one, as `argv` does.
  const loan = newCopy(type, type.key.endsWith("*") ? count + 1 : count, isForCall);
  const { address, block } = loan;
  const element = `an element of ${what}`;
  for (let i = 0; i < count; i++)
    store(type, flags, address + i * type.size, list[i], block, element);
  if (flags & CONST) return loan;
  loan.copyBack = () => {
    for (let i = 0; i < count; i++) {
      const old = list[i];
      if (typeof old !== "string") list[i] = reload(type, address + i * type.size, block, old);
    }
  };
  return loan;
}

function lendOne(
  value: object,
  type: CType,
  flags: number,
  isForCall: boolean,
  what: string,
): Loan {
  const loan = newCopy(type, 1, isForCall);
  const { address, block } = loan;
  loan.isSingle = true;
  store(type, flags, address, value instanceof Ref ? value.value : value, block, what);
  if (flags & CONST) return loan;
  loan.copyBack = () => {
    if (value instanceof Ref) value.value = type.load(address, block, 0);
    else reload(type, address, block, value);
  };
  return loan;
}

/** @param source the parameters that give the count, or empty */
export function requireLength(
  loan: Loan,
  count: number,
  size: number,
  what: string,
  source: string,
): void {
  if (loan === nullLoan) return;
  const room = Math.floor((loan.block.end - loan.address) / size);
  if (count <= room) return;
  const need = source === "" ? `it needs ${count}` : `${source} is ${count}`;
  fail(`${what} has room for ${room}, but ${need}`);
}
