// The program's classes that extend Java classes. The build has made a Java class for each.

import { ask, CONSTRUCT_HEIR, HEIR_CLASS, type Neutral, type Reference, RUN } from "./protocol.ts";
import {
  allFromJava,
  allToJava,
  declareInterfaces,
  fromJava,
  join,
  referenceTo,
} from "./values.ts";

type Constructor = new (...args: unknown[]) => object;

const indices = new WeakMap<object, number>();
const constructors = new Map<number, Constructor>();

/** The Java object whose TypeScript constructor is running, and how to tell the kernel of its `this`. */
let adoption: { index: number; reference: Reference; report: Reference } | undefined;

/** Generated code calls this when it has defined such a class. */
export function defineHeir(constructor: Constructor, index: number): void {
  indices.set(constructor, index);
  constructors.set(index, constructor);
}

/** Likewise for a class that only implements Java interfaces. */
export function defineImplementation(constructor: Constructor, interfaces: string): void {
  declareInterfaces(constructor.prototype as object, interfaces.split(" "));
}

function indexOf(constructor: { name: string }): number {
  const index = indices.get(constructor);
  if (index !== undefined) return index;
  throw new TypeError(
    `the build could not see that ${constructor.name} extends a Java class; name that class, or a subclass, in its extends clause`,
  );
}

export function javaClassOfHeir(constructor: { name: string }): unknown {
  return fromJava(ask(HEIR_CLASS, indexOf(constructor)));
}

/** What `super(...)` does. */
export function constructHeir(object: object, target: { name: string }, args: unknown[]): void {
  const index = indexOf(target);
  const adopted = adoption;
  if (adopted === undefined || adopted.index !== index) {
    ask(CONSTRUCT_HEIR, index, referenceTo(object), allToJava(args));
    return;
  }
  adoption = undefined;
  join(object, adopted.reference);
  ask(RUN, adopted.report, [referenceTo(object)]);
}

/** Joins a Java object to the object that is constructing it, or else to a new one. */
export function adopt(
  index: number,
  reference: Reference,
  known: Neutral,
  report: Reference,
  args: Neutral[],
): void {
  if (known !== undefined) {
    join(fromJava(known) as object, reference);
    return;
  }
  const constructor = constructors.get(index);
  if (constructor === undefined)
    throw new TypeError("Java constructed a class that the program has not defined yet");
  const outer = adoption;
  adoption = { index, reference, report };
  try {
    Reflect.construct(constructor, allFromJava(args));
  } finally {
    adoption = outer;
  }
}
