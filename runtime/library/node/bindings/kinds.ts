// Which internal slots a value has, for `util.types` and deep equality.

import { isCallable, isObject } from "../../core/operations.ts";
import { hasNamedProperties } from "../../core/property/named.ts";
import {
  ASYNC_GENERATOR_KIND,
  ASYNC_KIND,
  GENERATOR_KIND,
  JsError,
  JsFunction,
  JsObject,
  JsPrimitiveWrapper,
  JsStringWrapper,
} from "../../core/structs.ts";
import { JsArrayBuffer } from "../../es/binary/array-buffer.ts";
import { JsDataView } from "../../es/binary/data-view.ts";
import { JsView } from "../../es/binary/view.ts";
import { JsMapIterator, JsSetIterator } from "../../es/collections/iterators.ts";
import { JsMap, JsSet } from "../../es/collections/structs.ts";
import { JsDate } from "../../es/date/structs.ts";
import { JsPromise } from "../../es/promise/promise.ts";
import { isProxy } from "../../es/proxy/structs.ts";
import { JsRegExp } from "../../es/regexp/structs.ts";
import { JsWeakMap, JsWeakSet } from "../../es/weak/structs.ts";
import { JsArguments } from "../../language/arguments.ts";
import { JsAsyncGenerator } from "../../language/async-generators.ts";
import { JsGenerator } from "../../language/generators.ts";
import { JsModuleNamespace } from "../../language/module-objects.ts";
import { boxedKind } from "../inspect/special.ts";

/** Such as "Map", "Uint8Array" or "Number". Empty for a primitive, an array or an ordinary object. */
export function hostKindOf(value: unknown): string {
  if (!isObject(value)) return "";
  if (isProxy(value)) return "Proxy";
  if (isCallable(value)) return functionKind(value);
  if (value instanceof JsView) return value.kindName();
  if (value instanceof JsStringWrapper) return "String";
  if (value instanceof JsPrimitiveWrapper) return boxedKind(value.value);
  return objectKind(value);
}

function functionKind(callee: JsFunction): string {
  const kind = callee.info.kind;
  if (kind === ASYNC_KIND) return "AsyncFunction";
  if (kind === GENERATOR_KIND) return "GeneratorFunction";
  return kind === ASYNC_GENERATOR_KIND ? "AsyncGeneratorFunction" : "Function";
}

function objectKind(object: JsObject): string {
  if (object instanceof JsError) return "Error";
  if (object instanceof JsMap) return "Map";
  if (object instanceof JsSet) return "Set";
  if (object instanceof JsDate) return "Date";
  if (object instanceof JsRegExp) return "RegExp";
  if (object instanceof JsPromise) return "Promise";
  if (object instanceof JsArrayBuffer)
    return object.isShared() ? "SharedArrayBuffer" : "ArrayBuffer";
  if (object instanceof JsDataView) return "DataView";
  if (object instanceof JsWeakMap) return "WeakMap";
  if (object instanceof JsWeakSet) return "WeakSet";
  if (object instanceof JsMapIterator) return "MapIterator";
  if (object instanceof JsSetIterator) return "SetIterator";
  if (object instanceof JsGenerator || object instanceof JsAsyncGenerator) return "Generator";
  if (object instanceof JsArguments) return "Arguments";
  return object instanceof JsModuleNamespace ? "Module" : "";
}

/** The primitive in a Number, String, Boolean, BigInt or Symbol object, or the time in a Date. */
export function hostHeldPrimitive(object: unknown): unknown {
  if (object instanceof JsDate) return object.time;
  if (object instanceof JsStringWrapper) return object.value;
  return object instanceof JsPrimitiveWrapper ? object.value : undefined;
}

/** Whether an array or a typed array may have keys besides its indices. */
export function hostHasNamedProperties(list: unknown): boolean {
  return isObject(list) && hasNamedProperties(list);
}
