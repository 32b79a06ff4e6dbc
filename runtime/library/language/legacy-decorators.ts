// The decorators of `experimentalDecorators`. Like TypeScript's own helpers, these defer to what the
// reflect-metadata package adds to Reflect.

import { throwTypeError } from "../core/errors.ts";
import { globalObject } from "../core/intrinsics.ts";
import { arrayElement, get, getOwnProperty, isCallable, toBoolean } from "../core/operations.ts";
import { type JsArray, JsObject } from "../core/structs.ts";
import { defineOrThrow, fromDescriptor, toDescriptor } from "../es/object/descriptors.ts";

function addedToReflect(reflect: unknown, name: string): unknown {
  return reflect instanceof JsObject ? get(reflect, name) : undefined;
}

/** An absent decorator is skipped, as those of metadata are when nothing records it. */
function isPresent(decorator: unknown): boolean {
  if (!toBoolean(decorator)) return false;
  if (!isCallable(decorator)) throwTypeError("d is not a function");
  return true;
}

export function decorateLegacyClass(decorators: JsArray, target: JsObject): unknown {
  const reflect = get(globalObject, "Reflect");
  const decorate = addedToReflect(reflect, "decorate");
  if (isCallable(decorate))
    return call(decorate, reflect, decorators, target, undefined, undefined);
  let result: unknown = target;
  for (let i = decorators.length - 1; i >= 0; i--) {
    const decorator = arrayElement(decorators, i);
    if (isPresent(decorator)) result = call(decorator, undefined, result) || result;
  }
  return result;
}

export function decorateLegacyMember(
  decorators: JsArray,
  home: JsObject,
  key: unknown,
  isField: boolean,
): void {
  let descriptor: unknown = isField ? undefined : fromDescriptor(getOwnProperty(home, key));
  const reflect = get(globalObject, "Reflect");
  const decorate = addedToReflect(reflect, "decorate");
  if (isCallable(decorate)) {
    descriptor = call(decorate, reflect, decorators, home, key, descriptor);
  } else {
    for (let i = decorators.length - 1; i >= 0; i--) {
      const decorator = arrayElement(decorators, i);
      if (isPresent(decorator))
        descriptor = call(decorator, undefined, home, key, descriptor) || descriptor;
    }
  }
  if (toBoolean(descriptor)) defineOrThrow(home, key, toDescriptor(descriptor));
}

export function parameterDecorator(index: i32, decorator: unknown): unknown {
  return (target: unknown, key: unknown): void => {
    if (!isCallable(decorator)) throwTypeError("decorator is not a function");
    call(decorator, undefined, target, key, index);
  };
}

export function metadataDecorator(key: string, value: unknown): unknown {
  const reflect = get(globalObject, "Reflect");
  const metadata = addedToReflect(reflect, "metadata");
  return isCallable(metadata) ? call(metadata, reflect, key, value) : undefined;
}
