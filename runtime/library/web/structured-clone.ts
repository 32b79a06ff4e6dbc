// The structured clone algorithm. With one thread there is no need for a serialised form in between.

import {
  ErrorPrototype,
  EvalErrorPrototype,
  globalObject,
  RangeErrorPrototype,
  ReferenceErrorPrototype,
  SyntaxErrorPrototype,
  TypeErrorPrototype,
  URIErrorPrototype,
} from "../core/intrinsics.ts";
import { describe } from "../core/errors.ts";
import {
  arrayAppend,
  arrayElement,
  createDataProperty,
  defineOwnProperty,
  enumerableKeyCandidates,
  get,
  getIfEnumerable,
  getOwnProperty,
  getPrivate,
  hasPrivate,
  isObject,
  newError,
  set,
  toObject,
  toText,
} from "../core/operations.ts";
import { hasListedKeys } from "../core/property/listing.ts";
import {
  JsArray,
  JsError,
  JsFunction,
  JsObject,
  JsPrimitiveWrapper,
  JsStringWrapper,
} from "../core/structs.ts";
import { allocateBuffer, ArrayBufferPrototype, JsArrayBuffer } from "../es/binary/array-buffer.ts";
import { DataViewPrototype, JsDataView } from "../es/binary/data-view.ts";
import { JsView } from "../es/binary/view.ts";
import { MapPrototype } from "../es/collections/map.ts";
import { SetPrototype } from "../es/collections/set.ts";
import { EntryCursor, JsCollection, JsMap, JsSet } from "../es/collections/structs.ts";
import { DatePrototype } from "../es/date/date.ts";
import { JsDate } from "../es/date/structs.ts";
import { JsResourceStack } from "../es/disposal/resources.ts";
import { functionText } from "../es/function/prototype.ts";
import { JsRawJson } from "../es/json/raw.ts";
import { JsPromise } from "../es/promise/promise.ts";
import { JsCallableProxy, JsProxy } from "../es/proxy/structs.ts";
import { JsRegExp, newRegExp, RegExpPrototype } from "../es/regexp/structs.ts";
import { JsFinalizationRegistry } from "../es/weak/finalization.ts";
import { JsWeakCollection } from "../es/weak/structs.ts";
import { JsWeakRef } from "../es/weak/weak-ref.ts";
import { JsArguments } from "../language/arguments.ts";
import { JsAsyncGenerator } from "../language/async-generators.ts";
import { BuiltinIterator } from "../language/iteration.ts";
import { JsModuleNamespace } from "../language/module-objects.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";
import { clonerName } from "./bindings/objects.ts";

/** A longer array may be nearly all holes, so its keys are listed rather than counted through. */
const LONGEST_COUNTED_ARRAY = 1 << 22;

/** Each of the two arrays' `originals` stands in the copy as the substitute at the same index. */
export function webClone(value: unknown, originals: unknown, substitutes: unknown): unknown {
  const copies = new JsMap(MapPrototype);
  const moved = cast<JsArray>(originals);
  for (let i = 0; i < moved.length; i++) {
    copies.put(arrayElement(moved, i), arrayElement(cast<JsArray>(substitutes), i));
  }
  return cloneValue(value, copies);
}

function throwDataCloneError(message: string): never {
  throw construct(
    namedExport("web/dom-exception.ts", "DOMException", "structuredClone", "MessageChannel"),
    message,
    "DataCloneError",
  );
}

function throwUncloneable(value: unknown): never {
  const hasSource = value instanceof JsFunction && !(value instanceof JsCallableProxy);
  const text = hasSource ? functionText(cast<JsFunction>(value)) : describe(value);
  throwDataCloneError(text + " could not be cloned.");
}

/** @shared */
function cloneValue(value: unknown, copies: JsMap): unknown {
  if (typeof value === "symbol") throwUncloneable(value);
  if (!isObject(value)) return value;
  const known = copies.find(value);
  if (known >= 0) return copies.values[known];
  if (isOpaqueToCloning(value)) throwUncloneable(value);
  if (value instanceof JsArray) return cloneArray(value, copies);
  if (value instanceof JsCollection) return cloneCollection(value, copies);
  if (hasPrivate(value, clonerName)) return remember(value, cloneHostObject(value), copies);
  if (value instanceof JsError) return cloneError(value, copies);
  const leaf = cloneLeaf(value, copies);
  if (leaf !== null) return remember(value, leaf, copies);
  const copy = objectLiteral({});
  copies.put(value, copy);
  cloneProperties(value, copy, copies);
  return copy;
}

function remember(original: JsObject, copy: unknown, copies: JsMap): unknown {
  copies.put(original, copy);
  return copy;
}

function isOpaqueToCloning(object: JsObject): boolean {
  return (
    object === globalObject ||
    object instanceof JsFunction ||
    object instanceof JsProxy ||
    object instanceof JsModuleNamespace ||
    object instanceof JsPromise ||
    object instanceof JsWeakCollection ||
    object instanceof JsWeakRef ||
    object instanceof JsFinalizationRegistry ||
    object instanceof BuiltinIterator ||
    object instanceof JsAsyncGenerator ||
    object instanceof JsArguments ||
    object instanceof JsRawJson ||
    object instanceof JsResourceStack
  );
}

function cloneHostObject(object: JsObject): unknown {
  const cloner = getPrivate(object, clonerName);
  if (cloner === null) throwDataCloneError("Cannot clone object of unsupported type.");
  return call(cloner, undefined, object);
}

/** An object whose properties are not copied. Null for any other. */
function cloneLeaf(object: JsObject, copies: JsMap): JsObject | null {
  if (object instanceof JsDate) return new JsDate(DatePrototype, object.time);
  if (object instanceof JsRegExp) return newRegExp(RegExpPrototype, object.compiled);
  if (object instanceof JsStringWrapper) return toObject(object.value);
  if (object instanceof JsPrimitiveWrapper) {
    if (typeof object.value === "symbol") throwUncloneable(object);
    return toObject(object.value);
  }
  if (object instanceof JsView) return cloneView(object, copies);
  if (object instanceof JsDataView) {
    const buffer = cloneBuffer(object.buffer, copies);
    if (object.isOutOfBounds()) throwUncloneable(object);
    return new JsDataView(
      DataViewPrototype,
      buffer,
      object.offset,
      object.end,
      object.tracksLength,
    );
  }
  return object instanceof JsArrayBuffer ? cloneBuffer(object, copies) : null;
}

function cloneBuffer(buffer: JsArrayBuffer, copies: JsMap): JsArrayBuffer {
  const entry = copies.find(buffer);
  const known = entry < 0 ? undefined : copies.values[entry];
  if (known instanceof JsArrayBuffer) return known;
  if (buffer.detached) throwDataCloneError("An ArrayBuffer is detached and could not be cloned.");
  const copy = allocateBuffer(ArrayBufferPrototype, buffer.bytes.length, buffer.maxLength);
  copyBytes(copy.bytes, 0, buffer.bytes, 0, buffer.bytes.length);
  copies.put(buffer, copy);
  return copy;
}

function cloneView(view: JsView, copies: JsMap): JsObject {
  const buffer = cloneBuffer(view.viewedBuffer(), copies);
  if (view.isOutOfBounds()) throwUncloneable(view);
  const length = view.tracksLength ? undefined : view.currentLength();
  return construct(view.kindConstructor(), buffer, view.offset, length);
}

function cloneProperties(object: JsObject, copy: JsObject, copies: JsMap): void {
  const keys = enumerableKeyCandidates(object, false);
  for (let i = 0; i < keys.length; i++) cloneProperty(object, arrayElement(keys, i), copy, copies);
}

function cloneProperty(object: JsObject, key: unknown, copy: JsObject, copies: JsMap): void {
  const value = getIfEnumerable(object, key);
  if (value !== HOLE) createDataProperty(copy, key, cloneValue(value, copies));
}

function cloneArray(array: JsArray, copies: JsMap): JsArray {
  const copy: JsArray = [];
  const length = array.length;
  copies.put(array, copy);
  if (length > LONGEST_COUNTED_ARRAY || hasListedKeys(array)) cloneProperties(array, copy, copies);
  else for (let i: i32 = 0; i < length; i++) cloneProperty(array, i, copy, copies);
  if (copy.length !== length) set(copy, "length", length);
  return copy;
}

/** The entries are listed first, since a getter inside one may change the collection. */
function cloneCollection(collection: JsCollection, copies: JsMap): JsObject {
  const items: JsArray = [];
  for (const cursor = new EntryCursor(collection); cursor.advance();) {
    arrayAppend(items, cursor.key());
    if (collection instanceof JsMap) arrayAppend(items, collection.values[cursor.entry]);
  }
  if (collection instanceof JsMap) return cloneEntries(collection, items, copies);
  const copy = new JsSet(SetPrototype);
  copies.put(collection, copy);
  for (let i = 0; i < items.length; i++) copy.add(cloneValue(arrayElement(items, i), copies));
  return copy;
}

function cloneEntries(map: JsMap, items: JsArray, copies: JsMap): JsMap {
  const copy = new JsMap(MapPrototype);
  copies.put(map, copy);
  for (let i: i32 = 0; i < items.length; i += 2) {
    const key = cloneValue(arrayElement(items, i), copies);
    copy.put(key, cloneValue(arrayElement(items, i + 1), copies));
  }
  return copy;
}

function errorPrototypeNamed(name: string): JsObject {
  if (name === "EvalError") return EvalErrorPrototype;
  if (name === "RangeError") return RangeErrorPrototype;
  if (name === "ReferenceError") return ReferenceErrorPrototype;
  if (name === "SyntaxError") return SyntaxErrorPrototype;
  if (name === "TypeError") return TypeErrorPrototype;
  return name === "URIError" ? URIErrorPrototype : ErrorPrototype;
}

/** The hole unless the object has a data property of that name. */
function ownValue(object: JsObject, name: string): unknown {
  const property = getOwnProperty(object, name);
  return property === null ? HOLE : property.value;
}

function cloneError(error: JsError, copies: JsMap): JsError {
  const message = ownValue(error, "message");
  const cause = ownValue(error, "cause");
  const prototype = errorPrototypeNamed(toText(get(error, "name")));
  const copy = newError(prototype, message === HOLE ? null : toText(message));
  const stack = get(error, "stack");
  set(copy, "stack", typeof stack === "string" ? stack : undefined);
  copies.put(error, copy);
  if (cause === HOLE) return copy;
  const specified = WRITABLE | ENUMERABLE | CONFIGURABLE;
  const hidden = new Descriptor(
    cloneValue(cause, copies),
    HOLE,
    HOLE,
    WRITABLE | CONFIGURABLE,
    specified,
  );
  defineOwnProperty(copy, "cause", hidden);
  return copy;
}
