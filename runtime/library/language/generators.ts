// Generator objects. The body only yields and ends; this file drives it, and drives the inner
// iterator of a yield* while the body stays suspended.

import { describe, throwTypeError } from "../core/errors.ts";
import { GeneratorPrototype } from "../core/intrinsics.ts";
import { get, isNullish, prototypeFor, toBoolean } from "../core/operations.ts";
import { JsFunction, JsObject } from "../core/structs.ts";
import { Coroutine, sendReturn, sendThrow, sendValue } from "./coroutines.ts";
import {
  BuiltinIterator,
  closeIteratorObject,
  IteratorRecord,
  iteratorResult,
  openIterator,
  requireIteratorResult,
} from "./iteration.ts";

export const NO_THROW_METHOD = "The iterator does not provide a 'throw' method.";

export class JsGenerator extends BuiltinIterator {
  coroutine: Coroutine;
  started: boolean = false;
  running: boolean = false;
  finished: boolean = false;
  yielded!: unknown;
  returned!: unknown;
  /** The inner iterator of the yield* in progress. */
  delegate: IteratorRecord | null = null;
  /** If not null, the inner iterator's own result, which stands in for `yielded`. */
  passed: JsObject | null = null;

  constructor(prototype: JsObject, coroutine: Coroutine) {
    super(prototype);
    this.coroutine = coroutine;
  }

  override advance(): boolean {
    if (this.finished) return false;
    enter(this);
    sendValue(this.coroutine, undefined);
    if (!runGenerator(this)) return false;
    return this.passed === null || !toBoolean(get(this.passed, "done"));
  }

  override current(): unknown {
    return this.passed === null ? this.yielded : get(this.passed, "value");
  }

  override hasOwnNext(next: unknown): boolean {
    return next === generatorNext;
  }
}

export function generatorStart(coroutine: Coroutine, callee: JsFunction): JsGenerator {
  const generator = new JsGenerator(prototypeFor(callee, GeneratorPrototype), coroutine);
  coroutine.generator = generator;
  return generator;
}

export function generatorYield(coroutine: Coroutine, value: unknown): void {
  cast<JsGenerator>(coroutine.generator).yielded = value;
}

export function generatorDelegate(coroutine: Coroutine, iterable: unknown): void {
  cast<JsGenerator>(coroutine.generator).delegate = openIterator(iterable);
  sendValue(coroutine, undefined);
}

export function generatorReturn(coroutine: Coroutine, value: unknown): void {
  const generator = cast<JsGenerator>(coroutine.generator);
  generator.returned = value;
  generator.finished = true;
}

export function generatorThrow(coroutine: Coroutine, exception: unknown): never {
  cast<JsGenerator>(coroutine.generator).finished = true;
  throw exception;
}

function enter(generator: JsGenerator): void {
  if (generator.running) throwTypeError("Generator is already running");
  generator.running = true;
  generator.started = true;
}

/** Delivers what the coroutine was sent. Gives true at a yield, and false at the end. */
function runGenerator(generator: JsGenerator): boolean {
  const coroutine = generator.coroutine;
  do {
    if (generator.delegate !== null && delegateYields(generator, generator.delegate)) break;
    resume(coroutine.code, coroutine);
  } while (generator.delegate !== null);
  generator.running = false;
  return !generator.finished;
}

/** If the inner iterator does not yield, the yield* is over and the body is sent its outcome. */
function delegateYields(generator: JsGenerator, inner: IteratorRecord): boolean {
  try {
    if (forward(generator, inner)) return true;
  } catch (error) {
    sendThrow(generator.coroutine, error);
  }
  generator.delegate = null;
  generator.passed = null;
  return false;
}

function forward(generator: JsGenerator, inner: IteratorRecord): boolean {
  const coroutine = generator.coroutine;
  if (coroutine.throwing || coroutine.returning) return forwardAbrupt(generator, inner.iterator);
  if (inner.direct) return forwardDirectly(generator, cast<BuiltinIterator>(inner.iterator));
  return passResult(generator, call(inner.next, inner.iterator, coroutine.sent));
}

function forwardAbrupt(generator: JsGenerator, inner: JsObject): boolean {
  const coroutine = generator.coroutine;
  const method = coroutine.throwing ? get(inner, "throw") : get(inner, "return");
  if (!isNullish(method)) return passResult(generator, call(method, inner, coroutine.sent));
  if (coroutine.returning) return false;
  closeIteratorObject(inner);
  throwTypeError(NO_THROW_METHOD);
}

function forwardDirectly(generator: JsGenerator, inner: BuiltinIterator): boolean {
  generator.passed = null;
  if (inner instanceof JsGenerator && !inner.finished) return forwardToGenerator(generator, inner);
  if (inner.advance()) {
    generator.yielded = inner.current();
    return true;
  }
  sendValue(generator.coroutine, undefined);
  return false;
}

function forwardToGenerator(generator: JsGenerator, inner: JsGenerator): boolean {
  enter(inner);
  sendValue(inner.coroutine, generator.coroutine.sent);
  if (!runGenerator(inner)) {
    sendValue(generator.coroutine, inner.returned);
    return false;
  }
  if (inner.passed !== null) return passResult(generator, inner.passed);
  generator.yielded = inner.yielded;
  return true;
}

function passResult(generator: JsGenerator, outcome: unknown): boolean {
  const result = requireIteratorResult(outcome);
  if (!toBoolean(get(result, "done"))) {
    generator.passed = result;
    return true;
  }
  const coroutine = generator.coroutine;
  coroutine.sent = get(result, "value");
  coroutine.throwing = false;
  return false;
}

function runToResult(generator: JsGenerator): JsObject {
  if (!runGenerator(generator)) return iteratorResult(generator.returned, true);
  return generator.passed !== null ? generator.passed : iteratorResult(generator.yielded, false);
}

function thisGenerator(receiver: unknown, method: string): JsGenerator {
  if (receiver instanceof JsGenerator) return receiver;
  throwTypeError(
    "Method [Generator].prototype." +
      method +
      " called on incompatible receiver " +
      describe(receiver),
  );
}

/** @name next */
function generatorNext(this: unknown, value: unknown): unknown {
  const generator = thisGenerator(this, "next");
  if (generator.finished) return iteratorResult(undefined, true);
  enter(generator);
  sendValue(generator.coroutine, value);
  return runToResult(generator);
}

defineMembers(GeneratorPrototype, {
  next: generatorNext,
  return(this: unknown, value: unknown): unknown {
    const generator = thisGenerator(this, "return");
    if (!generator.started) generator.finished = true;
    if (generator.finished) return iteratorResult(value, true);
    enter(generator);
    sendReturn(generator.coroutine, value);
    return runToResult(generator);
  },
  throw(this: unknown, exception: unknown): unknown {
    const generator = thisGenerator(this, "throw");
    if (!generator.started) generator.finished = true;
    if (generator.finished) throw exception;
    enter(generator);
    sendThrow(generator.coroutine, exception);
    return runToResult(generator);
  },
});
