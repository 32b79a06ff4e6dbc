// The way between the host layer's runtime/host/java and the JVM's kernel. To the host layer a neutral
// value is a primitive, an array of such values, a Uint8Array, or a reference.
//
// Whatever Java may hold is stored in a field of an opaque struct, and whatever it gives is read from
// one. So the analysis takes the first to have escaped, and the second to be anything that has.

import { arrayAppend, arrayElement, isCallable, toNumber } from "../core/operations.ts";
import { JsArray, JsObject } from "../core/structs.ts";
import { bigToText, textToBigInt } from "../es/bigint/arithmetic.ts";
import { Uint8ArrayPrototype } from "../es/binary/constructors.ts";
import { JsUint8Array } from "../es/binary/kinds.ts";
import { rangeOfView } from "../web/buffer-source.ts";
import {
  askJava,
  attachHeld,
  bytesOfNeutral,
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

function holding(value: unknown): Neutral {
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
    for (let i = 0; i < neutralLength(list); i++) setNeutralAt(list, i, toNeutral(arrayElement(value, i)));
    return list;
  }
  const range = rangeOfView(value);
  if (range !== null) return neutralOfBytes(range.bytes, range.start, range.count);
  return holding(typeof value === "number" || typeof value === "boolean" || value === null ? value : undefined);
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
    for (let i = 0; i < neutralLength(neutral); i++) arrayAppend(list, fromNeutral(neutralAt(neutral, i)));
    return list;
  }
  const value = neutral.held;
  return typeof value === "number" || typeof value === "boolean" || value === null ? value : undefined;
}

function uint8ArrayOver(bytes: Bytes): JsUint8Array {
  const array = new JsUint8Array(Uint8ArrayPrototype);
  array.cover(bytes, 0, bytes.length);
  return array;
}

export function hostAskJava(request: unknown, operands: unknown): unknown {
  return fromNeutral(askJava(toNumber(request) | 0, toNeutral(operands)));
}

export function hostIsJavaReference(value: unknown): boolean {
  return value instanceof JsJavaReference;
}

export function hostReferTo(value: unknown, kind: unknown): unknown {
  const neutral = holding(value);
  referToHeld(neutral, toNumber(kind) | 0);
  return new JsJavaReference(neutral);
}

/** Undefined if it refers to a Java object. */
export function hostReferent(reference: unknown): unknown {
  return reference instanceof JsJavaReference ? referentOf(reference.neutral).held : undefined;
}

/** Java's calls will go to the function, which takes a number and a list. */
export function hostAttachJava(dispatch: unknown): void {
  const entry = holding((number: unknown, operands: unknown): unknown => {
    if (!isCallable(dispatch) || operands === undefined) return undefined;
    return toNeutral(call(dispatch, undefined, number, fromNeutral(holding(operands)))).held;
  });
  attachHeld(entry);
  // The analysis cannot see the kernel's calls, so here is one that it cannot tell from them.
  const nothing = holding(undefined);
  call(entry.held, undefined, nothing.held, nothing.held);
}
