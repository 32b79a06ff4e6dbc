import { throwTypeError } from "../../core/errors.ts";
import { ArrayIteratorPrototype } from "../../core/intrinsics.ts";
import { arrayElement, get, toObject } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { BuiltinIterator, stepBuiltin } from "../../language/iteration.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { JsView } from "../binary/view.ts";
import { lengthOf } from "../conversions.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";

export const ITERATE_KEYS: i32 = 0;
export const ITERATE_VALUES: i32 = 1;
export const ITERATE_ENTRIES: i32 = 2;

export class JsArrayIterator extends BuiltinIterator {
  source: JsObject;
  kind: i32;
  /** The first index not yet visited. */
  index: i53 = 0;
  finished: boolean = false;

  constructor(prototype: JsObject, source: JsObject, kind: i32) {
    super(prototype);
    this.source = source;
    this.kind = kind;
  }

  advance(): boolean {
    if (this.finished) return false;
    if (this.index < iterationLength(this.source)) {
      this.index++;
      return true;
    }
    this.finished = true;
    return false;
  }

  current(): unknown {
    const source = this.source;
    const index: i53 = this.index - 1;
    if (this.kind === ITERATE_KEYS) return index;
    const value = source instanceof JsArray ? arrayElement(source, index) : get(source, index);
    return this.kind === ITERATE_VALUES ? value : [index, value];
  }

  hasOwnNext(next: unknown): boolean {
    return next === arrayIteratorNext;
  }
}

function iterationLength(source: JsObject): i53 {
  if (source instanceof JsArray) return source.length;
  if (!(source instanceof JsView)) return lengthOf(source);
  if (source.isOutOfBounds()) {
    throwTypeError("Cannot perform Array Iterator.prototype.next on a detached ArrayBuffer");
  }
  return source.currentLength();
}

export function createArrayIterator(source: JsObject, kind: i32): JsArrayIterator {
  return new JsArrayIterator(ArrayIteratorPrototype, source, kind);
}

/** The iterator that a loop over the indices stood in for, about to visit `index`. */
export function resumeArrayIterator(array: JsArray, index: u32): JsArrayIterator {
  const iterator = createArrayIterator(array, ITERATE_VALUES);
  iterator.index = index;
  return iterator;
}

/** @name keys */
export function arrayKeys(this: unknown): unknown {
  return createArrayIterator(toObject(this), ITERATE_KEYS);
}

/** @name values */
export function arrayValues(this: unknown): unknown {
  return createArrayIterator(toObject(this), ITERATE_VALUES);
}

/** @name entries */
export function arrayEntries(this: unknown): unknown {
  return createArrayIterator(toObject(this), ITERATE_ENTRIES);
}

/** @name next */
function arrayIteratorNext(this: unknown): unknown {
  if (!(this instanceof JsArrayIterator)) {
    throwIncompatibleReceiver("Array Iterator.prototype.next", this);
  }
  return stepBuiltin(this);
}

defineMembers(ArrayIteratorPrototype, { next: arrayIteratorNext });
defineMembers(ArrayIteratorPrototype, { [toStringTagSymbol]: "Array Iterator" }, CONFIGURABLE);
