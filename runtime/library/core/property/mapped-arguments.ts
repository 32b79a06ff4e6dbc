// @opaque
// The one thing that the object model does for `arguments`: it notes when an element stops being a
// parameter. The rest is in language/arguments.ts.

import { JsObject } from "../structs.ts";

export class JsArguments extends JsObject {}

/** Of a sloppy function that could tell that its parameters and these elements change together. */
export class JsMappedArguments extends JsArguments {
  /** One for each parameter that is still an element. */
  isMapped: Bytes;
  /** Where each of the other parameters is. */
  parameters: Slots;

  constructor(prototype: JsObject, isMapped: Bytes, parameters: Slots) {
    super(prototype);
    this.isMapped = isMapped;
    this.parameters = parameters;
  }
}

/** For an element that is deleted, or made read-only or an accessor. The parameter keeps this value. */
export function unmapArgument(object: JsMappedArguments, key: unknown, value: unknown): void {
  if (!isInt32(key) || key >= object.isMapped.length || object.isMapped[key] === 0) return;
  object.isMapped[key] = 0;
  object.parameters[key] = value;
}
