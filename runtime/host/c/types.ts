// What the generated stubs tell of a C type. They are written by compiler/bind-c's StubTypes.

import type { Block } from "./blocks.ts";
import { fail } from "./errors.ts";

type Load = (address: number, block: Block, flags: number) => unknown;
type Store = (address: number, value: unknown, block: Block, what: string) => void;
type Update = (address: number, block: Block, target: unknown) => void;
type Show = (address: number, block: Block) => unknown;

// How a pointer is handled. The compiler's Pointer.Trait has the same bits.
export const CONST = 1;
export const NULLABLE = 2;
export const NONNULL = 4;
export const TEXT = 8;
export const OWNED = 16;
export const BORROWED = 32;
export const INDEPENDENT = 64;
export const CONSUMED = 128;

export const VOID = "void";

export class CType {
  readonly name: string;
  /** The same for types whose pointers may be exchanged, in any bindings. */
  readonly key: string;
  /** Zero if it is not known. */
  readonly size: number;
  readonly alignment: number;
  readonly load: Load;
  readonly store: Store;
  /** The typed array with such elements, or empty. */
  view = "";
  /** Whether `load` gives an object with fields, which stands for the pointer too. */
  isStruct = false;
  /** For a struct of plain data: copies its fields to an object. */
  update: Update | null = null;
  /** For a struct that has fields: an object of those that are safe to show. */
  show: Show | null = null;

  constructor(
    name: string,
    key: string,
    size: number,
    alignment: number,
    load: Load,
    store: Store,
  ) {
    this.name = name;
    this.key = key;
    this.size = size;
    this.alignment = alignment;
    this.load = load;
    this.store = store;
  }

  viewedAs(view: string): this {
    this.view = view;
    return this;
  }

  asStruct(update: Update | null, show: Show | null): this {
    this.isStruct = true;
    this.update = update;
    this.show = show;
    return this;
  }
}

/** For `void`, a function, and whatever has no form in TypeScript. */
export function opaqueType(name: string, key: string): CType {
  const refuse = (): never => {
    fail(`a pointer to ${name} has no elements; use C.cast`);
  };
  return new CType(name, key, 0, 1, refuse, refuse);
}

export const voidType = opaqueType(VOID, VOID);
