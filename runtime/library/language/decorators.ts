// Standard decorators, with the behaviour and the messages of TypeScript's own helpers.

import { throwTypeError } from "../core/errors.ts";
import {
  arrayElement,
  createDataProperty,
  defineOwnProperty,
  get,
  getGlobal,
  getOwnProperty,
  getPrototypeOf,
  isCallable,
  isNullish,
  isObject,
  toText,
} from "../core/operations.ts";
import { JsArray, JsObject } from "../core/structs.ts";
import { Descriptor } from "../support/descriptor.ts";
import { List } from "../support/list.ts";
import { memberAccess } from "./decorator-access.ts";

/** What the decorators of one class share. */
export class Decoration {
  /** The class, which its own decorators may replace. */
  owner: unknown;
  /** Symbol.metadata, which exists only if the program has defined it. */
  metadataKey: unknown = get(getGlobal("Symbol"), "metadata");
  metadata: unknown = undefined;
  instanceInitialisers: List<unknown> = new List<unknown>();
  staticInitialisers: List<unknown> = new List<unknown>();
  classInitialisers: List<unknown> = new List<unknown>();

  constructor(owner: JsObject) {
    this.owner = owner;
  }
}

export class DecoratedMember {
  decoration: Decoration;
  /** Each decorator, followed by what it is called on. */
  decorators: JsArray;
  kind: string;
  name: unknown;
  isStatic: boolean;
  /** For a private member: its symbol, its class's brand, or the class. Otherwise undefined. */
  token: unknown = undefined;
  /** The method, getter or setter; for an auto-accessor, the getter. */
  value: unknown = undefined;
  /** An auto-accessor's. */
  setter: unknown = undefined;
  /** What transforms a field's initial value, the last to run first. */
  transforms: List<unknown> = new List<unknown>();
  added: List<unknown> = new List<unknown>();

  constructor(
    decoration: Decoration,
    decorators: JsArray,
    kind: string,
    name: unknown,
    isStatic: boolean,
  ) {
    this.decoration = decoration;
    this.decorators = decorators;
    this.kind = kind;
    this.name = name;
    this.isStatic = isStatic;
  }
}

/** Where `addInitializer` puts its functions, while the decorators of one element run. */
class Registrar {
  initialisers: List<unknown>;
  closed: boolean = false;

  constructor(initialisers: List<unknown>) {
    this.initialisers = initialisers;
  }

  addTo(context: JsObject): JsObject {
    /** @name */
    const add = (initialiser: unknown): void => {
      if (this.closed) throwTypeError("Cannot add initializers after decoration has completed");
      if (!isCallable(initialiser)) throwTypeError("Function expected");
      this.initialisers.push(initialiser);
    };
    createDataProperty(context, "addInitializer", add);
    return context;
  }
}

export function newDecoration(owner: JsObject): Decoration {
  const decoration = new Decoration(owner);
  if (!isNullish(decoration.metadataKey)) {
    const inherited = get(getPrototypeOf(owner), decoration.metadataKey);
    decoration.metadata = new JsObject(isObject(inherited) ? inherited : null);
  }
  return decoration;
}

export function newDecoratedMember(
  decoration: Decoration,
  decorators: JsArray,
  kind: string,
  key: unknown,
  isStatic: boolean,
): DecoratedMember {
  const name = typeof key === "number" ? toText(key) : key;
  return new DecoratedMember(decoration, decorators, kind, name, isStatic);
}

export function decoratePublicMember(member: DecoratedMember, home: JsObject): void {
  const kind = member.kind;
  const own = kind === "field" ? null : getOwnProperty(home, member.name);
  if (own === null) {
    decorateMember(member);
    return;
  }
  member.value = kind === "method" ? own.value : kind === "setter" ? own.setter : own.getter;
  if (member.value === HOLE) member.value = undefined;
  if (kind === "accessor" && own.setter !== HOLE) member.setter = own.setter;
  decorateMember(member);
  const value = kind === "method" ? member.value : HOLE;
  const getter = kind === "getter" || kind === "accessor" ? member.value : HOLE;
  const setter = kind === "accessor" ? member.setter : kind === "setter" ? member.value : HOLE;
  defineOwnProperty(home, member.name, new Descriptor(value, getter, setter, 0, 0));
}

/** The lowering reads the results with `decoratedFunction` and `decoratedSetter`. */
export function decoratePrivateMember(
  member: DecoratedMember,
  token: unknown,
  value: unknown,
  setter: unknown,
): void {
  member.token = token;
  member.value = value;
  member.setter = setter;
  decorateMember(member);
}

export function decoratedFunction(member: DecoratedMember): unknown {
  return member.value;
}

export function decoratedSetter(member: DecoratedMember): unknown {
  return member.setter;
}

function decorateMember(member: DecoratedMember): void {
  const registrar = new Registrar(initialisersFor(member));
  for (let i = member.decorators.length - 2; i >= 0; i -= 2) {
    const context = objectLiteral({
      kind: member.kind,
      name: member.name,
      static: member.isStatic,
      private: member.token !== undefined,
      access: memberAccess(member),
      metadata: member.decoration.metadata,
    });
    const subject =
      member.kind === "accessor"
        ? objectLiteral({ get: member.value, set: member.setter })
        : member.value;
    const result = callDecorator(member.decorators, i, subject, registrar.addTo(context));
    if (result === undefined) continue;
    if (member.kind === "accessor") acceptAccessor(member, result);
    else if (member.kind === "field") member.transforms.push(functionOr(result, undefined));
    else member.value = functionOr(result, undefined);
  }
  registrar.closed = true;
}

function initialisersFor(member: DecoratedMember): List<unknown> {
  if (member.kind === "field" || member.kind === "accessor") return member.added;
  const decoration = member.decoration;
  return member.isStatic ? decoration.staticInitialisers : decoration.instanceInitialisers;
}

function callDecorator(decorators: JsArray, at: u32, subject: unknown, context: JsObject): unknown {
  return call(arrayElement(decorators, at), arrayElement(decorators, at + 1), subject, context);
}

function acceptAccessor(member: DecoratedMember, result: unknown): void {
  if (result === null || typeof result !== "object") throwTypeError("Object expected");
  member.value = functionOr(get(result, "get"), member.value);
  member.setter = functionOr(get(result, "set"), member.setter);
  const transform = functionOr(get(result, "init"), undefined);
  if (transform !== undefined) member.transforms.push(transform);
}

function functionOr(given: unknown, fallback: unknown): unknown {
  if (given === undefined) return fallback;
  if (!isCallable(given)) throwTypeError("Function expected");
  return given;
}

/** Calls the class's own decorators, of which there may be none, and gives what they leave. */
export function decorateClass(decoration: Decoration, decorators: JsArray): unknown {
  const registrar = new Registrar(decoration.classInitialisers);
  const name = decorators.length === 0 ? undefined : get(decoration.owner, "name");
  for (let i = decorators.length - 2; i >= 0; i -= 2) {
    const context = objectLiteral({ kind: "class", name, metadata: decoration.metadata });
    const result = callDecorator(decorators, i, decoration.owner, registrar.addTo(context));
    decoration.owner = functionOr(result, decoration.owner);
  }
  registrar.closed = true;
  if (decoration.metadata !== undefined) {
    const owner = cast<JsObject>(decoration.owner);
    createDataProperty(owner, decoration.metadataKey, decoration.metadata);
  }
  return decoration.owner;
}

function runAll(initialisers: List<unknown>, receiver: unknown): void {
  for (let i = 0; i < initialisers.length; i++) call(initialisers.get(i), receiver);
}

export function runMethodInitialisers(
  decoration: Decoration,
  receiver: unknown,
  isStatic: boolean,
): void {
  runAll(isStatic ? decoration.staticInitialisers : decoration.instanceInitialisers, receiver);
}

/** Gives the value that the field is to start with. */
export function runFieldInitialisers(
  member: DecoratedMember,
  receiver: unknown,
  initial: unknown,
): unknown {
  let value = initial;
  for (let i = member.transforms.length - 1; i >= 0; i--) {
    value = call(member.transforms.get(i), receiver, value);
  }
  return value;
}

export function runAddedInitialisers(member: DecoratedMember, receiver: unknown): void {
  runAll(member.added, receiver);
}

export function runClassInitialisers(decoration: Decoration): void {
  runAll(decoration.classInitialisers, decoration.owner);
}
