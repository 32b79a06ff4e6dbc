// The `access` object of a decorator's context.

import { throwTypeError } from "../core/errors.ts";
import {
  createDataProperty,
  get,
  getPrivate,
  has,
  hasPrivate,
  isObject,
  set,
  setPrivate,
} from "../core/operations.ts";
import { JsObject } from "../core/structs.ts";
import { DecoratedMember } from "./decorators.ts";

export function memberAccess(member: DecoratedMember): JsObject {
  const access = objectLiteral({ has: (object: unknown): boolean => hasMember(member, object) });
  const kind = member.kind;
  if (kind !== "setter") {
    /** @name get */
    const read = (object: unknown): unknown => readMember(member, object);
    createDataProperty(access, "get", read);
  }
  if (kind !== "getter" && kind !== "method") {
    /** @name set */
    const write = (object: unknown, value: unknown): void => writeMember(member, object, value);
    createDataProperty(access, "set", write);
  }
  return access;
}

function hasMember(member: DecoratedMember, object: unknown): boolean {
  if (member.token === undefined) return has(object, member.name);
  if (isObject(member.token)) return object === member.decoration.owner;
  return hasPrivate(object, member.token);
}

function readMember(member: DecoratedMember, object: unknown): unknown {
  if (member.token === undefined) return get(object, member.name);
  if (member.kind === "field") return getPrivate(object, member.token);
  requireMember(member, object);
  return member.kind === "method" ? member.value : call(member.value, object);
}

function writeMember(member: DecoratedMember, object: unknown, value: unknown): void {
  if (member.token === undefined) {
    set(object, member.name, value);
  } else if (member.kind === "field") {
    setPrivate(object, member.token, value);
  } else {
    requireMember(member, object);
    call(member.kind === "setter" ? member.value : member.setter, object, value);
  }
}

function requireMember(member: DecoratedMember, object: unknown): void {
  if (isObject(object) && hasMember(member, object)) return;
  const expected = member.isStatic ? "class " : "an instance of class ";
  throwTypeError(`Receiver must be ${expected}${get(member.decoration.owner, "name")}`);
}
