// @opaque
// The members of built-in objects that are made on first use, or that we lack; and errors' stacks.

import { callGetter } from "../calls.ts";
import { errorHeader, newError } from "../errors.ts";
import { ErrorPrototype } from "../intrinsics.ts";
import { IN_LAZY_SIDE, INDEX_SHIFT, STORAGE_MASK } from "../shape/bits.ts";
import { JsError, type JsObject, type LazyValue, MissingValue } from "../structs.ts";
import { positionOf, readOwn } from "./own.ts";

let missingCause: string = "";

/** For the function that is making a stand-in, which takes no arguments. */
export function causeOfMissingMember(): string {
  return missingCause;
}

function makerOf(pending: unknown): unknown {
  if (!(pending instanceof MissingValue)) return cast<LazyValue>(pending).make;
  if (pending.make === undefined) throw newError(ErrorPrototype, pending.cause);
  missingCause = pending.cause;
  return pending.make;
}

/** @cold */
export function resolveLazy(builtin: JsObject, key: unknown, info: i32): unknown {
  const pending = builtin.extra[info >> INDEX_SHIFT];
  if (builtin instanceof JsError) return resolveStack(builtin, info >> INDEX_SHIFT);
  const value = callGetter(makerOf(pending), undefined);
  // Making the value may have read or changed this very property.
  const position = positionOf(builtin, key);
  if (position < 0) return value;
  const infos = builtin.shape.infos;
  if ((infos[position] & STORAGE_MASK) !== IN_LAZY_SIDE)
    return readOwn(builtin, key, infos[position]);
  // No cache holds a lazy member, and this is not the program's doing, so nobody need be told.
  infos[position] &= ~STORAGE_MASK;
  builtin.extra[infos[position] >> INDEX_SHIFT] = value;
  return value;
}

/**
 * As in Node, a stack shows the name and message that the error has when it is first read. Errors
 * share their shapes, so the property stays lazy and only its slot is filled.
 */
function resolveStack(error: JsError, slot: i32): unknown {
  if (error.extra[slot] === HOLE) error.extra[slot] = errorHeader(error);
  return error.extra[slot];
}
