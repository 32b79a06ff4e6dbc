// The way between the host layer's runtime/host/java and the JVM's kernel. To the host layer a neutral
// value is a primitive, an array of such values, a Uint8Array, or a reference.
//
// To the analysis, what Java is given escapes, and what it gives back is anything that has. A built-in is
// never given, since one that escaped would bring in all the rest.

import { throwTypeError } from "../core/errors.ts";
import {
  apply,
  arrayAppend,
  arrayElement,
  defineOwnProperty,
  isCallable,
  toNumber,
} from "../core/operations.ts";
import { JsArray, JsObject } from "../core/structs.ts";
import { bigToText, textToBigInt } from "../es/bigint/arithmetic.ts";
import { Uint8ArrayPrototype } from "../es/binary/constructors.ts";
import { JsUint8Array } from "../es/binary/kinds.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";
import { rangeOfView } from "../web/buffer-source.ts";
import {
  askJava,
  attachHeld,
  bytesOfNeutral,
  isBuiltIn,
  Neutral,
  NEUTRAL_BIG_INTEGER,
  NEUTRAL_BYTES,
  NEUTRAL_LIST,
  NEUTRAL_REFERENCE,
  NEUTRAL_STRING,
  neutralAt,
  neutralKind,
  neutralLength,
  neutralOfBytes,
  neutralOfDigits,
  neutralOfText,
  newNeutralList,
  referentOf,
  referToHeld,
  setNeutralAt,
  textOfNeutral,
} from "./neutral.ts";

class JsJavaReference extends JsObject {
  neutral: Neutral;

  constructor(neutral: Neutral) {
    super(null);
    this.neutral = neutral;
  }
}

/** The analysis does not follow an opaque constructor, but takes this store for an escape. */
function escaping(value: unknown): Neutral {
  const neutral = new Neutral(undefined);
  neutral.held = value;
  return neutral;
}

/** @shared */
function toNeutral(value: unknown): Neutral {
  if (typeof value === "string") return neutralOfText(value);
  if (typeof value === "bigint") return neutralOfDigits(bigToText(value, 10));
  if (value instanceof JsJavaReference) return value.neutral;
  if (value instanceof JsArray) {
    const list = newNeutralList(value.length | 0);
    for (let i = 0; i < neutralLength(list); i++)
      setNeutralAt(list, i, toNeutral(arrayElement(value, i)));
    return list;
  }
  const range = rangeOfView(value);
  if (range !== null) return neutralOfBytes(range.bytes, range.start, range.count);
  return new Neutral(
    typeof value === "number" || typeof value === "boolean" || value === null ? value : undefined,
  );
}

/** @shared */
function fromNeutral(neutral: Neutral): unknown {
  const kind = neutralKind(neutral);
  if (kind === NEUTRAL_STRING) return textOfNeutral(neutral);
  if (kind === NEUTRAL_REFERENCE) return new JsJavaReference(neutral);
  if (kind === NEUTRAL_BIG_INTEGER) return textToBigInt(textOfNeutral(neutral));
  if (kind === NEUTRAL_BYTES) return uint8ArrayOver(bytesOfNeutral(neutral));
  if (kind === NEUTRAL_LIST) {
    const list: JsArray = [];
    for (let i = 0; i < neutralLength(neutral); i++)
      arrayAppend(list, fromNeutral(neutralAt(neutral, i)));
    return list;
  }
  const value = neutral.held;
  return typeof value === "number" || typeof value === "boolean" || value === null
    ? value
    : undefined;
}

function uint8ArrayOver(bytes: Bytes): JsUint8Array {
  const array = new JsUint8Array(Uint8ArrayPrototype);
  array.cover(bytes, 0, bytes.length);
  return array;
}

/** The analysis has a copy of this for each caller, so the values of one do not get to the objects of another. */
export function hostDefineHidden(holder: unknown, key: unknown, value: unknown): void {
  if (holder instanceof JsObject)
    defineOwnProperty(
      holder,
      key,
      new Descriptor(
        value,
        HOLE,
        HOLE,
        WRITABLE | CONFIGURABLE,
        WRITABLE | ENUMERABLE | CONFIGURABLE,
      ),
    );
}

export function hostAskJava(request: unknown, operands: unknown): unknown {
  return fromNeutral(askJava(toNumber(request) | 0, toNeutral(operands)));
}

export function hostIsJavaReference(value: unknown): boolean {
  return value instanceof JsJavaReference;
}

export function hostReferTo(value: unknown, kind: unknown): unknown {
  const neutral = escaping(
    value instanceof JsObject && isBuiltIn(value) ? null : exceptBuiltIns(value),
  );
  referToHeld(neutral, toNumber(kind) | 0);
  return new JsJavaReference(neutral);
}

/** Undefined if it refers to a Java object. */
export function hostReferent(reference: unknown): unknown {
  const value =
    reference instanceof JsJavaReference ? referentOf(reference.neutral).held : undefined;
  if (value === null)
    throwTypeError(
      "Java was given a built-in, and cannot use it; wrap it in a function of your own",
    );
  return value;
}

/** Generated code passes an argument such as `console.log` through this. */
export function forwardingIfCallable(value: unknown): unknown {
  return isCallable(value) ? (...args: unknown[]): unknown => apply(value, undefined, args) : value;
}

/** Java's calls will go to the function, which takes a number and a list. */
export function hostAttachJava(dispatch: unknown): void {
  const entry = escaping((number: unknown, operands: unknown): unknown => {
    if (!isCallable(dispatch) || typeof number !== "number") return undefined;
    return toNeutral(call(dispatch, undefined, number, fromNeutral(new Neutral(operands)))).held;
  });
  attachHeld(entry);
  // The analysis cannot see the kernel's calls, so here is one that it cannot tell from them.
  const nothing = new Neutral(undefined);
  call(entry.held, undefined, nothing.held, nothing.held);
}
