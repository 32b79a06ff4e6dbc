// RegExp objects, and the tests that let built-ins skip the specification's property reads.

import { ObjectPrototype } from "../../core/intrinsics.ts";
import {
  defineOwnProperty,
  get,
  getPrototypeOf,
  hasOwn,
  isObject,
  isPristine,
  toBoolean,
} from "../../core/operations.ts";
import { fillReplayed, recordReplay, tryReplay } from "../../core/property/replay.ts";
import { JsObject } from "../../core/structs.ts";
import { matchSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import type { CompiledRegExp } from "./compiled.ts";
import { lastIndexReplay } from "./replays.ts";

export const RegExpPrototype = builtinObject(ObjectPrototype);

export class JsRegExp extends JsObject {
  compiled: CompiledRegExp;

  constructor(prototype: JsObject, compiled: CompiledRegExp) {
    super(prototype);
    this.compiled = compiled;
  }
}

export function newRegExp(prototype: JsObject, compiled: CompiledRegExp): JsRegExp {
  const regExp = new JsRegExp(prototype, compiled);
  if (tryReplay(lastIndexReplay(), regExp)) fillReplayed(regExp, 0, 0);
  else defineLastIndex(regExp);
  return regExp;
}

/** @cold */
function defineLastIndex(regExp: JsRegExp): void {
  const lastIndex = new Descriptor(0, HOLE, HOLE, WRITABLE, WRITABLE | ENUMERABLE | CONFIGURABLE);
  defineOwnProperty(regExp, "lastIndex", lastIndex);
  recordReplay(lastIndexReplay(), regExp, 1);
}

/** IsRegExp. */
export function isRegExp(value: unknown): boolean {
  if (!isObject(value)) return false;
  const matcher = get(value, matchSymbol);
  return matcher === undefined ? value instanceof JsRegExp : toBoolean(matcher);
}

/** @inline */
export function inheritsPristine(regExp: JsRegExp, key: unknown): boolean {
  return isPristine(RegExpPrototype, key) && !hasOwn(regExp, key);
}

/** Whether the value is a direct instance of RegExp whose `exec` is the original. */
export function hasPristineExec(value: unknown): value is JsRegExp {
  return (
    value instanceof JsRegExp &&
    getPrototypeOf(value) === RegExpPrototype &&
    inheritsPristine(value, "exec")
  );
}

/** Whether, besides, reading `flags` runs no code of the program's and tells the truth. */
export function isPristineRegExp(value: unknown): value is JsRegExp {
  return (
    hasPristineExec(value) &&
    inheritsPristine(value, "flags") &&
    inheritsPristine(value, "hasIndices") &&
    inheritsPristine(value, "global") &&
    inheritsPristine(value, "ignoreCase") &&
    inheritsPristine(value, "multiline") &&
    inheritsPristine(value, "dotAll") &&
    inheritsPristine(value, "unicode") &&
    inheritsPristine(value, "unicodeSets") &&
    inheritsPristine(value, "sticky")
  );
}
