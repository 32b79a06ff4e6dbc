// A few of these kinds, such as KeyObject, cannot be made in a compiled program, so nothing has them.

import { isBoxedKind, kindOf } from "../../util/kinds.ts";

export const isArgumentsObject = (value: unknown): boolean => kindOf(value) === "Arguments";
export const isArrayBuffer = (value: unknown): boolean => kindOf(value) === "ArrayBuffer";
export const isAsyncFunction = (value: unknown): boolean =>
  kindOf(value) === "AsyncFunction" || kindOf(value) === "AsyncGeneratorFunction";
export const isBigIntObject = (value: unknown): boolean => kindOf(value) === "BigInt";
export const isBooleanObject = (value: unknown): boolean => kindOf(value) === "Boolean";
export const isDate = (value: unknown): boolean => kindOf(value) === "Date";
export const isExternal = (value: unknown): boolean => kindOf(value) === "External";
export const isGeneratorFunction = (value: unknown): boolean =>
  kindOf(value) === "GeneratorFunction" || kindOf(value) === "AsyncGeneratorFunction";
export const isGeneratorObject = (value: unknown): boolean => kindOf(value) === "Generator";
export const isMap = (value: unknown): boolean => kindOf(value) === "Map";
export const isMapIterator = (value: unknown): boolean => kindOf(value) === "MapIterator";
export const isModuleNamespaceObject = (value: unknown): boolean => kindOf(value) === "Module";
export const isNativeError = (value: unknown): boolean => kindOf(value) === "Error";
export const isNumberObject = (value: unknown): boolean => kindOf(value) === "Number";
export const isPromise = (value: unknown): boolean => kindOf(value) === "Promise";
export const isProxy = (value: unknown): boolean => kindOf(value) === "Proxy";
export const isRegExp = (value: unknown): boolean => kindOf(value) === "RegExp";
export const isSet = (value: unknown): boolean => kindOf(value) === "Set";
export const isSetIterator = (value: unknown): boolean => kindOf(value) === "SetIterator";
export const isSharedArrayBuffer = (value: unknown): boolean =>
  kindOf(value) === "SharedArrayBuffer";
export const isStringObject = (value: unknown): boolean => kindOf(value) === "String";
export const isSymbolObject = (value: unknown): boolean => kindOf(value) === "Symbol";
export const isWeakMap = (value: unknown): boolean => kindOf(value) === "WeakMap";
export const isWeakSet = (value: unknown): boolean => kindOf(value) === "WeakSet";
export const isAnyArrayBuffer = (value: unknown): boolean =>
  isArrayBuffer(value) || isSharedArrayBuffer(value);
export const isBoxedPrimitive = (value: unknown): boolean => isBoxedKind(kindOf(value));
export const isArrayBufferView = (value: unknown): boolean => ArrayBuffer.isView(value);
export const isDataView = (value: unknown): boolean => kindOf(value) === "DataView";
export const isTypedArray = (value: unknown): boolean =>
  ArrayBuffer.isView(value) && !isDataView(value);
export const isUint8Array = (value: unknown): boolean => kindOf(value) === "Uint8Array";
export const isUint8ClampedArray = (value: unknown): boolean =>
  kindOf(value) === "Uint8ClampedArray";
export const isUint16Array = (value: unknown): boolean => kindOf(value) === "Uint16Array";
export const isUint32Array = (value: unknown): boolean => kindOf(value) === "Uint32Array";
export const isInt8Array = (value: unknown): boolean => kindOf(value) === "Int8Array";
export const isInt16Array = (value: unknown): boolean => kindOf(value) === "Int16Array";
export const isInt32Array = (value: unknown): boolean => kindOf(value) === "Int32Array";
export const isFloat16Array = (value: unknown): boolean => kindOf(value) === "Float16Array";
export const isFloat32Array = (value: unknown): boolean => kindOf(value) === "Float32Array";
export const isFloat64Array = (value: unknown): boolean => kindOf(value) === "Float64Array";
export const isBigInt64Array = (value: unknown): boolean => kindOf(value) === "BigInt64Array";
export const isBigUint64Array = (value: unknown): boolean => kindOf(value) === "BigUint64Array";
export const isKeyObject = (value: unknown): boolean => kindOf(value) === "KeyObject";
export const isCryptoKey = (value: unknown): boolean => kindOf(value) === "CryptoKey";

export default {
  isArgumentsObject,
  isArrayBuffer,
  isAsyncFunction,
  isBigIntObject,
  isBooleanObject,
  isDate,
  isExternal,
  isGeneratorFunction,
  isGeneratorObject,
  isMap,
  isMapIterator,
  isModuleNamespaceObject,
  isNativeError,
  isNumberObject,
  isPromise,
  isProxy,
  isRegExp,
  isSet,
  isSetIterator,
  isSharedArrayBuffer,
  isStringObject,
  isSymbolObject,
  isWeakMap,
  isWeakSet,
  isAnyArrayBuffer,
  isBoxedPrimitive,
  isArrayBufferView,
  isDataView,
  isTypedArray,
  isUint8Array,
  isUint8ClampedArray,
  isUint16Array,
  isUint32Array,
  isInt8Array,
  isInt16Array,
  isInt32Array,
  isFloat16Array,
  isFloat32Array,
  isFloat64Array,
  isBigInt64Array,
  isBigUint64Array,
  isKeyObject,
  isCryptoKey,
};
