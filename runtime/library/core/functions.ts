// @opaque
// The properties that tie functions, classes and their instances together.

import { ordinaryInstanceOf } from "../es/function/instance-of.ts";
import { JsCallableProxy } from "../es/proxy/structs.ts";
import { CONFIGURABLE } from "../support/descriptor.ts";
import { AsyncGeneratorPrototype, GeneratorPrototype, ObjectPrototype } from "./intrinsics.ts";
import { initByKey } from "./property/define.ts";
import { getByKey } from "./property/get.ts";
import { ownInfo } from "./property/own.ts";
import { HIDDEN_ATTRIBUTES, IN_FUNCTION_NAME, STORAGE_MASK } from "./shape/bits.ts";
import { addToShape, changePrototype } from "./shape/edit.ts";
import {
  ASYNC_GENERATOR_KIND,
  GENERATOR_KIND,
  JsConstructor,
  JsObject,
  JsSymbol,
} from "./structs.ts";
import { toText } from "./value/conversions.ts";

/** The `prototype` property, which is made when it is first needed. */
export function instancePrototypeOf(constructor: JsConstructor): unknown {
  if (constructor.prototype === HOLE) constructor.prototype = makePrototype(constructor);
  return constructor.prototype;
}

/** @cold */
function makePrototype(constructor: JsConstructor): JsObject {
  const kind = constructor.info.kind;
  if (kind === GENERATOR_KIND) return new JsObject(GeneratorPrototype);
  if (kind === ASYNC_GENERATOR_KIND) return new JsObject(AsyncGeneratorPrototype);
  const prototype = new JsObject(ObjectPrototype);
  addToShape(prototype, "constructor", constructor, HIDDEN_ATTRIBUTES, false);
  return prototype;
}

/** GetPrototypeFromConstructor. An undefined `target` gives the fallback. */
export function prototypeFor(target: unknown, fallback: JsObject): JsObject {
  // Such a function's `prototype` is not configurable, so it never leaves its field.
  if (target instanceof JsConstructor && target.prototype instanceof JsObject) {
    return target.prototype;
  }
  return lookUpPrototype(target, fallback);
}

function lookUpPrototype(target: unknown, fallback: JsObject): JsObject {
  const prototype = target instanceof JsObject ? getByKey(target, "prototype", target) : undefined;
  if (prototype instanceof JsObject) return prototype;
  // GetFunctionRealm follows proxies to their targets. V8's message names no operation.
  let inner: unknown = target;
  while (inner instanceof JsCallableProxy) inner = inner.state.liveTarget("undefined");
  return fallback;
}

/** Links a new class and its prototype. `parent` is what the class itself inherits from. */
export function linkClass(constructor: JsObject, prototype: JsObject, parent: JsObject): void {
  cast<JsConstructor>(constructor).prototype = prototype;
  initByKey(prototype, "constructor", constructor, HIDDEN_ATTRIBUTES);
  if (constructor.shape.prototype !== parent) changePrototype(constructor, parent);
}

/** SetFunctionName. `prefix` is "", "get ", "set " or "bound ". A class's own `name` is kept. */
export function setFunctionName(target: JsObject, key: unknown, prefix: string): void {
  const info = ownInfo(target, "name");
  if (info >= 0 && (info & STORAGE_MASK) !== IN_FUNCTION_NAME) return;
  initByKey(target, "name", prefix + nameFromKey(key), CONFIGURABLE);
}

function nameFromKey(key: unknown): string {
  if (!(key instanceof JsSymbol)) return toText(key);
  if (key.description === null) return "";
  return key.isPrivate ? key.description : "[" + key.description + "]";
}

export function instanceOf(value: unknown, target: unknown): boolean {
  return ordinaryInstanceOf(value, target);
}
