// @opaque
// Neutral values, kept in structs so that no code that the analysis follows takes one for JavaScript's.

import { BUILTIN_SHAPE } from "../core/shape/bits.ts";
import { flatten, stringFromBytes } from "../core/strings.ts";
import { JsFunction, type JsObject } from "../core/structs.ts";

export const NEUTRAL_STRING = 1;
export const NEUTRAL_BIG_INTEGER = 2;
export const NEUTRAL_LIST = 3;
export const NEUTRAL_BYTES = 4;
export const NEUTRAL_REFERENCE = 5;

export class Neutral {
  /** For a boolean, a number, null or undefined, that value itself. */
  held: unknown;

  constructor(held: unknown) {
    this.held = held;
  }
}

export function neutralKind(neutral: Neutral): i32 {
  return javaKind(neutral.held);
}

export function neutralOfText(text: string): Neutral {
  const flat = flatten(text);
  return new Neutral(javaString(cast<Bytes>(flat.bytes), flat.offset, flat.length, flat.wide));
}

export function neutralOfDigits(digits: string): Neutral {
  return new Neutral(javaBigInteger(neutralOfText(digits).held));
}

export function textOfNeutral(neutral: Neutral): string {
  const wide = javaIsWide(neutral.held);
  const units = javaUnits(neutral.held, wide);
  return stringFromBytes(units, 0, wide ? units.length >> 1 : units.length, wide);
}

export function neutralOfBytes(bytes: Bytes, start: i32, count: i32): Neutral {
  return new Neutral(javaByteView(bytes, start, count));
}

export function bytesOfNeutral(neutral: Neutral): Bytes {
  return javaBytes(neutral.held);
}

export function newNeutralList(length: i32): Neutral {
  return new Neutral(newSlots(length));
}

export function neutralLength(list: Neutral): i32 {
  return cast<Slots>(list.held).length;
}

export function neutralAt(list: Neutral, index: i32): Neutral {
  return new Neutral(cast<Slots>(list.held)[index]);
}

export function setNeutralAt(list: Neutral, index: i32, element: Neutral): void {
  cast<Slots>(list.held)[index] = element.held;
}

/** Turns a struct that holds a JavaScript value into Java's reference to that value. */
export function referToHeld(neutral: Neutral, kind: i32): void {
  neutral.held = javaScript(neutral.held, kind);
}

export function referentOf(reference: Neutral): Neutral {
  return new Neutral(javaScriptValue(reference.held));
}

export function attachHeld(dispatcher: Neutral): void {
  const entry = cast<JsFunction>(dispatcher.held);
  javaAttach(entry.info.call, entry);
}

/** Java may call the program meanwhile, but only through what `attachHeld` was given. */
export function askJava(request: i32, operands: Neutral): Neutral {
  return new Neutral(javaAsk(request, cast<Slots>(operands.held)));
}

/** True of all that the analysis takes for a built-in. */
export function isBuiltIn(object: JsObject): boolean {
  if (object instanceof JsFunction && object.info.isOfLibrary && object.scope === undefined)
    return true;
  return (object.shape.flags & BUILTIN_SHAPE) !== 0;
}
