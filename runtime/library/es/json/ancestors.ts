// The objects that JSON.stringify is inside of, for finding a cycle and describing it as V8 does.

import { throwStackOverflow, throwTypeError } from "../../core/errors.ts";
import { toText } from "../../core/operations.ts";
import type { JsObject } from "../../core/structs.ts";
import { peekConstructorName } from "../../core/value/constructor-name.ts";
import { List } from "../../support/list.ts";

/** Each object is compared with all its ancestors. V8 runs out of stack well before this depth. */
const MAX_DEPTH = 10000;

export class Ancestors {
  objects: List<JsObject> = new List<JsObject>();
  /** What led to each object: an array's index as a number, or else a string. */
  keys: List<unknown> = new List<unknown>();

  enter(key: unknown, object: JsObject): void {
    const objects = this.objects;
    for (let i = 0; i < objects.length; i++) {
      if (objects.get(i) === object) throwCircular(this, i, key);
    }
    if (objects.length === MAX_DEPTH) throwStackOverflow();
    objects.push(object);
    this.keys.push(key);
  }

  leave(): void {
    this.objects.length--;
    this.keys.length--;
  }
}

/** @shared */
function throwCircular(ancestors: Ancestors, first: i32, closingKey: unknown): never {
  const last = ancestors.objects.length - 1;
  let message = "Converting circular structure to JSON\n    --> starting at ";
  message += describeObject(ancestors.objects.get(first));
  for (let i = first + 1; i <= last; i++) {
    // Of a long circle, only the first two steps and the last are shown.
    if (i <= first + 2 || i === last) message += describeStep(ancestors, i);
    else if (i === first + 3) message += "\n    |     ...";
  }
  throwTypeError(message + "\n    --- " + describeKey(closingKey) + " closes the circle");
}

function describeStep(ancestors: Ancestors, index: i32): string {
  const key = describeKey(ancestors.keys.get(index));
  return "\n    |     " + key + " -> " + describeObject(ancestors.objects.get(index));
}

function describeKey(key: unknown): string {
  if (typeof key !== "string") return "index " + toText(key);
  return key === "" ? "<anonymous>" : "property '" + key + "'";
}

function describeObject(object: JsObject): string {
  return "object with constructor '" + peekConstructorName(object) + "'";
}
