// Between the program's values and neutral ones.

import {
  ask,
  DECLARE_INTERFACE,
  FIND_WRAPPER,
  KEEP_WRAPPER,
  type Neutral,
  type Reference,
} from "./protocol.ts";

declare function hostIsJavaReference(value: unknown): value is Reference;
declare function hostReferTo(value: unknown, kind: number): Reference;
declare function hostReferent(reference: Reference): unknown;

// The kernel's `Script.Kind`.
const OBJECT = 0;
const FUNCTION = 1;
const ARRAY = 2;
const BYTES = 3;

class Given {
  constructor(object: object) {
    return object;
  }
}

/** Constructing this gives an object a private field, which holds its Java half. */
class JavaHalf extends Given {
  readonly #references: [java: Reference, own?: Reference];

  constructor(object: object, reference: Reference, own?: Reference) {
    super(object);
    this.#references = [reference, own];
  }

  static of(value: unknown): Reference | undefined {
    return typeof value === "object" && value !== null && #references in value
      ? value.#references[0]
      : undefined;
  }
}

export function javaHalfOf(value: unknown): Reference | undefined {
  return JavaHalf.of(value);
}

export function join(object: object, reference: Reference, own?: Reference): object {
  return new JavaHalf(object, reference, own);
}

/** Makes it the one object that stands for the Java object. */
export function becomeWrapper(object: object, reference: Reference): void {
  // The kernel holds this weakly, so the object must hold it too.
  const own = hostReferTo(object, OBJECT);
  join(object, reference, own);
  ask(KEEP_WRAPPER, reference, own);
}

const references = new WeakMap<WeakKey, Reference>();

/** By the prototype of a class that says it implements them. */
const declaredInterfaces = new WeakMap<object, string[]>();

export function declareInterfaces(prototype: object, names: string[]): void {
  declaredInterfaces.set(prototype, names);
}

export function interfacesOf(value: unknown): string[] {
  const names: string[] = [];
  if (typeof value !== "object" || value === null) return names;
  for (let link = Object.getPrototypeOf(value); link !== null; link = Object.getPrototypeOf(link)) {
    for (const name of declaredInterfaces.get(link) ?? []) names.push(name);
  }
  return names;
}

function kindOf(value: unknown): number {
  if (typeof value === "function") return FUNCTION;
  if (value instanceof Uint8Array || value instanceof Int8Array) return BYTES;
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))
    ? ARRAY
    : OBJECT;
}

export function referenceTo(value: WeakKey): Reference {
  // A registered symbol cannot be a weak key.
  if (typeof value === "symbol") return hostReferTo(value, OBJECT);
  const known = references.get(value);
  if (known !== undefined) return known;
  const reference = hostReferTo(value, kindOf(value));
  references.set(value, reference);
  for (const name of interfacesOf(value)) ask(DECLARE_INTERFACE, reference, name);
  return reference;
}

export function toJava(value: unknown): Neutral {
  const isHeld =
    typeof value === "function" ||
    typeof value === "symbol" ||
    (typeof value === "object" && value !== null);
  return isHeld ? (javaHalfOf(value) ?? referenceTo(value)) : (value as Neutral);
}

export function allToJava(values: ArrayLike<unknown>): Neutral[] {
  const converted: Neutral[] = [];
  const length = values.length;
  for (let i = 0; typeof length === "number" && i < length; i++) converted[i] = toJava(values[i]);
  return converted;
}

let wrap: (classId: number, reference: Reference) => object;

/** The module that makes wrappers needs this one, so it cannot be imported here. */
export function wrapWith(maker: typeof wrap): void {
  wrap = maker;
}

export function fromJava(neutral: Neutral): unknown {
  if (Array.isArray(neutral)) return allFromJava(neutral);
  if (!hostIsJavaReference(neutral)) return neutral;
  const own = hostReferent(neutral);
  if (own !== undefined) return own;
  const found = ask(FIND_WRAPPER, neutral);
  return typeof found === "number" ? wrap(found, neutral) : hostReferent(found as Reference);
}

export function allFromJava(neutrals: Neutral[]): unknown[] {
  const converted: unknown[] = [];
  for (let i = 0; i < neutrals.length; i++) converted[i] = fromJava(neutrals[i]);
  return converted;
}
