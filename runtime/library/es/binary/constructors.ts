// The constructors of the typed arrays.

import { globalObject } from "../../core/intrinsics.ts";
import { prototypeFor } from "../../core/operations.ts";
import type { JsObject } from "../../core/structs.ts";
import { initialiseView, viewSource } from "./initialise.ts";
import {
  JsBigInt64Array,
  JsBigUint64Array,
  JsFloat16Array,
  JsFloat32Array,
  JsFloat64Array,
  JsInt16Array,
  JsInt32Array,
  JsInt8Array,
  JsUint16Array,
  JsUint32Array,
  JsUint8Array,
  JsUint8ClampedArray,
} from "./kinds.ts";
import { TypedArrayConstructor, TypedArrayPrototype } from "./typed-array.ts";

function Uint8Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Uint8Array", from);
  const view = new JsUint8Array(prototypeFor(cast<JsObject>(newTarget()), Uint8ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Uint8ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Uint8ArrayConstructor = builtinConstructor(
  Uint8Array,
  Uint8ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Uint8ArrayConstructor, { BYTES_PER_ELEMENT: 1 }, 0);
defineMembers(Uint8ArrayPrototype, { BYTES_PER_ELEMENT: 1 }, 0);

function Int8Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Int8Array", from);
  const view = new JsInt8Array(prototypeFor(cast<JsObject>(newTarget()), Int8ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Int8ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Int8ArrayConstructor = builtinConstructor(
  Int8Array,
  Int8ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Int8ArrayConstructor, { BYTES_PER_ELEMENT: 1 }, 0);
defineMembers(Int8ArrayPrototype, { BYTES_PER_ELEMENT: 1 }, 0);

function Uint16Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Uint16Array", from);
  const view = new JsUint16Array(prototypeFor(cast<JsObject>(newTarget()), Uint16ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Uint16ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Uint16ArrayConstructor = builtinConstructor(
  Uint16Array,
  Uint16ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Uint16ArrayConstructor, { BYTES_PER_ELEMENT: 2 }, 0);
defineMembers(Uint16ArrayPrototype, { BYTES_PER_ELEMENT: 2 }, 0);

function Int16Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Int16Array", from);
  const view = new JsInt16Array(prototypeFor(cast<JsObject>(newTarget()), Int16ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Int16ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Int16ArrayConstructor = builtinConstructor(
  Int16Array,
  Int16ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Int16ArrayConstructor, { BYTES_PER_ELEMENT: 2 }, 0);
defineMembers(Int16ArrayPrototype, { BYTES_PER_ELEMENT: 2 }, 0);

function Uint32Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Uint32Array", from);
  const view = new JsUint32Array(prototypeFor(cast<JsObject>(newTarget()), Uint32ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Uint32ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Uint32ArrayConstructor = builtinConstructor(
  Uint32Array,
  Uint32ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Uint32ArrayConstructor, { BYTES_PER_ELEMENT: 4 }, 0);
defineMembers(Uint32ArrayPrototype, { BYTES_PER_ELEMENT: 4 }, 0);

function Int32Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Int32Array", from);
  const view = new JsInt32Array(prototypeFor(cast<JsObject>(newTarget()), Int32ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Int32ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Int32ArrayConstructor = builtinConstructor(
  Int32Array,
  Int32ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Int32ArrayConstructor, { BYTES_PER_ELEMENT: 4 }, 0);
defineMembers(Int32ArrayPrototype, { BYTES_PER_ELEMENT: 4 }, 0);

function BigUint64Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "BigUint64Array", from);
  const view = new JsBigUint64Array(
    prototypeFor(cast<JsObject>(newTarget()), BigUint64ArrayPrototype),
  );
  return initialiseView(view, source, offset, length);
}

export const BigUint64ArrayPrototype = builtinObject(TypedArrayPrototype);
export const BigUint64ArrayConstructor = builtinConstructor(
  BigUint64Array,
  BigUint64ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(BigUint64ArrayConstructor, { BYTES_PER_ELEMENT: 8 }, 0);
defineMembers(BigUint64ArrayPrototype, { BYTES_PER_ELEMENT: 8 }, 0);

function BigInt64Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "BigInt64Array", from);
  const view = new JsBigInt64Array(
    prototypeFor(cast<JsObject>(newTarget()), BigInt64ArrayPrototype),
  );
  return initialiseView(view, source, offset, length);
}

export const BigInt64ArrayPrototype = builtinObject(TypedArrayPrototype);
export const BigInt64ArrayConstructor = builtinConstructor(
  BigInt64Array,
  BigInt64ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(BigInt64ArrayConstructor, { BYTES_PER_ELEMENT: 8 }, 0);
defineMembers(BigInt64ArrayPrototype, { BYTES_PER_ELEMENT: 8 }, 0);

function Uint8ClampedArray(
  this: unknown,
  from: unknown,
  offset: unknown,
  length: unknown,
): unknown {
  const source = viewSource(newTarget(), "Uint8ClampedArray", from);
  const view = new JsUint8ClampedArray(
    prototypeFor(cast<JsObject>(newTarget()), Uint8ClampedArrayPrototype),
  );
  return initialiseView(view, source, offset, length);
}

export const Uint8ClampedArrayPrototype = builtinObject(TypedArrayPrototype);
export const Uint8ClampedArrayConstructor = builtinConstructor(
  Uint8ClampedArray,
  Uint8ClampedArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Uint8ClampedArrayConstructor, { BYTES_PER_ELEMENT: 1 }, 0);
defineMembers(Uint8ClampedArrayPrototype, { BYTES_PER_ELEMENT: 1 }, 0);

function Float32Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Float32Array", from);
  const view = new JsFloat32Array(prototypeFor(cast<JsObject>(newTarget()), Float32ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Float32ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Float32ArrayConstructor = builtinConstructor(
  Float32Array,
  Float32ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Float32ArrayConstructor, { BYTES_PER_ELEMENT: 4 }, 0);
defineMembers(Float32ArrayPrototype, { BYTES_PER_ELEMENT: 4 }, 0);

function Float64Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Float64Array", from);
  const view = new JsFloat64Array(prototypeFor(cast<JsObject>(newTarget()), Float64ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Float64ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Float64ArrayConstructor = builtinConstructor(
  Float64Array,
  Float64ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Float64ArrayConstructor, { BYTES_PER_ELEMENT: 8 }, 0);
defineMembers(Float64ArrayPrototype, { BYTES_PER_ELEMENT: 8 }, 0);

function Float16Array(this: unknown, from: unknown, offset: unknown, length: unknown): unknown {
  const source = viewSource(newTarget(), "Float16Array", from);
  const view = new JsFloat16Array(prototypeFor(cast<JsObject>(newTarget()), Float16ArrayPrototype));
  return initialiseView(view, source, offset, length);
}

export const Float16ArrayPrototype = builtinObject(TypedArrayPrototype);
export const Float16ArrayConstructor = builtinConstructor(
  Float16Array,
  Float16ArrayPrototype,
  TypedArrayConstructor,
);
defineMembers(Float16ArrayConstructor, { BYTES_PER_ELEMENT: 2 }, 0);
defineMembers(Float16ArrayPrototype, { BYTES_PER_ELEMENT: 2 }, 0);

defineMembers(globalObject, {
  Uint8Array: Uint8ArrayConstructor,
  Int8Array: Int8ArrayConstructor,
  Uint16Array: Uint16ArrayConstructor,
  Int16Array: Int16ArrayConstructor,
  Uint32Array: Uint32ArrayConstructor,
  Int32Array: Int32ArrayConstructor,
  BigUint64Array: BigUint64ArrayConstructor,
  BigInt64Array: BigInt64ArrayConstructor,
  Uint8ClampedArray: Uint8ClampedArrayConstructor,
  Float32Array: Float32ArrayConstructor,
  Float64Array: Float64ArrayConstructor,
  Float16Array: Float16ArrayConstructor,
});
