// process.env, which turns whatever is assigned to it into a string.

import { throwTypeError } from "../../core/errors.ts";
import { ObjectPrototype } from "../../core/intrinsics.ts";
import {
  createDataProperty,
  get,
  getOwnProperty,
  getPrototypeOf,
  getWithReceiver,
  has,
  hasOwn,
  ownKeys,
  toText,
  tryDelete,
  trySetPrototypeOf,
} from "../../core/operations.ts";
import { stringIndexOf, substring } from "../../core/strings.ts";
import { JsArray, JsExotic, JsObject } from "../../core/structs.ts";
import { asciiLowerCase } from "../../support/text.ts";
import { Descriptor } from "../../support/descriptor.ts";
import { decodeUtf8, encodeUtf8 } from "../../support/utf8.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { forgetColorChoice } from "../colors.ts";
import { isWindows } from "../platform.ts";
import { processObject } from "./object.ts";
import { replaceEnvironment } from "./variables.ts";

const EQUALS = 0x3d;

/** Windows ignores the case of a name, and keeps its first spelling. These are the spellings, by their lower case. */
let spellings: JsObject | null = null;

function spelt(key: string | symbol): string | symbol {
  if (!isWindows() || spellings === null || typeof key !== "string") return key;
  const known = get(spellings, asciiLowerCase(key));
  return typeof known === "string" ? known : key;
}

function noteSpelling(name: string): void {
  if (!isWindows()) return;
  if (spellings === null) spellings = new JsObject(null);
  const lower = asciiLowerCase(name);
  if (!hasOwn(spellings, lower)) createDataProperty(spellings, lower, name);
}

function forgetSpelling(key: string | symbol): void {
  if (isWindows() && spellings !== null && typeof key === "string")
    tryDelete(spellings, asciiLowerCase(key));
}

/** The system's strings end at a zero. */
function upToZero(text: string): string {
  const end = stringIndexOf(text, "\0", 0);
  return end < 0 ? text : substring(text, 0, end);
}

function throwBadDefinition(rule: string): never {
  throwTypeError("'process.env' " + rule);
}

/** `value` is null for a variable that was deleted. */
function noteChange(name: string | symbol, value: string | null): void {
  forgetColorChoice();
  if (name === "TZ") setTimeZone(encodeUtf8(value === null ? "" : value + "\0"));
}

/**
 * The analysis takes it for an ordinary object that holds strings, and whose stores convert their
 * values. Were it tagged exotic, each variable could be anything, and so spoil the whole program's
 * facts. Its methods therefore do nothing else that a program can see, but throw plain TypeErrors.
 */
class JsEnvironment extends JsExotic {
  variables: JsObject = new JsObject(ObjectPrototype);

  override getPrototypeOf(): JsObject | null {
    return getPrototypeOf(this.variables);
  }

  override setPrototypeOf(prototype: JsObject | null): boolean {
    return trySetPrototypeOf(this.variables, prototype);
  }

  override isExtensible(): boolean {
    return true;
  }

  override preventExtensions(): boolean {
    throwTypeError("Cannot prevent extensions");
  }

  override getOwnProperty(key: string | symbol): Descriptor | null {
    return getOwnProperty(this.variables, spelt(key));
  }

  override defineOwnProperty(key: string | symbol, descriptor: Descriptor): boolean {
    if (descriptor.getter !== HOLE || descriptor.setter !== HOLE) {
      throwBadDefinition("does not accept an accessor(getter/setter) descriptor");
    }
    const attributes = descriptor.attributes & descriptor.specified;
    if (descriptor.value === HOLE || attributes !== ASSIGNED_ATTRIBUTES) {
      throwBadDefinition("only accepts a configurable, writable, and enumerable data descriptor");
    }
    return this.set(key, descriptor.value, this);
  }

  override has(key: string | symbol): boolean {
    return has(this.variables, spelt(key));
  }

  override get(key: string | symbol, receiver: unknown): unknown {
    return getWithReceiver(this.variables, spelt(key), receiver);
  }

  override set(key: string | symbol, value: unknown, _receiver: unknown): boolean {
    const name = upToZero(toText(key));
    const text = upToZero(toText(value));
    if (name === "" || stringIndexOf(name, "=", 0) >= 0) return true;
    noteSpelling(name);
    createDataProperty(this.variables, spelt(name), text);
    noteChange(spelt(name), text);
    return true;
  }

  override delete(key: string | symbol): boolean {
    const name = spelt(key);
    forgetSpelling(name);
    noteChange(name, null);
    return tryDelete(this.variables, name);
  }

  override ownKeys(): JsArray {
    return ownKeys(this.variables);
  }
}

function makeEnv(): unknown {
  const variables = new JsEnvironment(ObjectPrototype);
  const pairs = environment();
  for (let start: i32 = 0; start < pairs.length;) {
    const end = findByte(pairs, start, pairs.length, 0);
    const equals = findByte(pairs, start, end, EQUALS);
    if (equals > start) {
      const name = decodeUtf8(pairs, start, equals - start);
      const value = decodeUtf8(pairs, equals + 1, end - equals - 1);
      if (!hasOwn(variables, name)) createDataProperty(variables, name, value);
    }
    start = end + 1;
  }
  replaceEnvironment(variables);
  return variables;
}

defineMembers(processObject, { env: lazy(makeEnv) }, ASSIGNED_ATTRIBUTES);
