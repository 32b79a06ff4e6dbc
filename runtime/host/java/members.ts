// The properties through which the program reaches the members of Java classes. They are written as methods:
// to the analysis a `function` may give back its receiver, which here could be any object at all.

import { ask, asText, AWAIT, CALL, CALL_STATIC, GET, type Reference, SET } from "./protocol.ts";
import { allToJava, fromJava, javaHalfOf, toJava } from "./values.ts";

declare function hostDefineHidden(holder: object, key: string | symbol, value: unknown): void;

// The bits of a class's traits, in the order of the kernel's `JavaClass`.
export const THROWABLE = 1;
const ITERABLE = 2;
const ITERATOR = 4;
const CLOSEABLE = 8;
const FUTURE = 16;
export const INTERFACE = 32;

const UNTYPED = -1;
let chosenOverloads = UNTYPED;

/** Generated code calls this just before a call for which the checker chose an overload. */
export function preferOverloads(call: number): void {
  chosenOverloads = call;
}

export function takePreference(): number {
  const call = chosenOverloads;
  chosenOverloads = UNTYPED;
  return call;
}

function receiverOf(value: unknown, method: string): Reference {
  const reference = javaHalfOf(value);
  if (reference === undefined)
    throw new TypeError(
      `the Java method ${method} was called on something that is not a Java object`,
    );
  return reference;
}

export function callJava(receiver: unknown, name: string): unknown {
  return fromJava(ask(CALL, UNTYPED, receiverOf(receiver, name), name, []));
}

export function textFromJava(receiver: unknown, name: string): string {
  return asText(ask(CALL, UNTYPED, receiverOf(receiver, name), name, []));
}

/** One function serves every class that has a method of the name. */
const methods = new Map<string, unknown>();

export function defineMethod(prototype: object, name: string): void {
  if (!methods.has(name)) {
    const { method } = {
      method(this: unknown, ...args: unknown[]): unknown {
        return fromJava(ask(CALL, takePreference(), receiverOf(this, name), name, allToJava(args)));
      },
    };
    methods.set(name, method);
  }
  hostDefineHidden(prototype, name, methods.get(name));
}

export function defineStaticMethod(constructor: object, classId: number, name: string): void {
  hostDefineHidden(constructor, name, (...args: unknown[]) =>
    fromJava(ask(CALL_STATIC, takePreference(), classId, name, allToJava(args))),
  );
}

export function defineField(holder: object, classId: number, name: string): void {
  Object.defineProperty(holder, name, {
    get(this: unknown): unknown {
      return fromJava(ask(GET, classId, name, javaHalfOf(this)));
    },
    set(this: unknown, value: unknown): void {
      ask(SET, classId, name, javaHalfOf(this), toJava(value));
    },
    configurable: true,
  });
}

/** Java never gives undefined, so a field that reads as that is newer than this system. */
export function lackField(name: string): never {
  throw new TypeError(`not available on this system: ${name}`);
}

function iterate(iterator: unknown): IterableIterator<unknown> {
  const steps: IterableIterator<unknown> = {
    next: () =>
      callJava(iterator, "hasNext")
        ? { value: callJava(iterator, "next"), done: false }
        : { value: undefined, done: true },
    [Symbol.iterator]: () => steps,
  };
  return steps;
}

const protocols = {
  iterateIterable(this: unknown): unknown {
    return iterate(callJava(this, "iterator"));
  },
  iterateIterator(this: unknown): unknown {
    return iterate(this);
  },
  dispose(this: { close(): void }): void {
    this.close();
  },
  whenSettled(
    this: unknown,
    onValue?: (value: unknown) => unknown,
    onError?: (error: unknown) => unknown,
  ): unknown {
    return (fromJava(ask(AWAIT, receiverOf(this, "then"))) as Promise<unknown>).then(
      onValue,
      onError,
    );
  },
};

/** Lets `for...of`, `using` and `await` work on the Java types that are meant for the same. */
export function defineProtocols(prototype: object, traits: number): void {
  if (traits & ITERATOR) hostDefineHidden(prototype, Symbol.iterator, protocols.iterateIterator);
  if (traits & ITERABLE) hostDefineHidden(prototype, Symbol.iterator, protocols.iterateIterable);
  if (traits & CLOSEABLE) hostDefineHidden(prototype, Symbol.dispose, protocols.dispose);
  if (traits & FUTURE) hostDefineHidden(prototype, "then", protocols.whenSettled);
}
