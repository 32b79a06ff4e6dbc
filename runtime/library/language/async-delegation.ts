// yield* in an async generator. The body stays suspended while requests go to the inner iterator.
// A function here that gives a boolean tells whether the body is to be resumed at once.

import { throwTypeError } from "../core/errors.ts";
import { get } from "../core/operations.ts";
import { toPromise } from "../es/promise/capability.ts";
import { Job } from "../es/promise/jobs.ts";
import { JsPromise, subscribe } from "../es/promise/promise.ts";
import { answerYield, driveAsyncGenerator, JsAsyncGenerator } from "./async-generators.ts";
import {
  asyncIteratorNextWith,
  asyncIteratorReturn,
  asyncIteratorReturnWith,
  asyncIteratorThrow,
  iteratorResultDone,
} from "./async-iteration.ts";
import { sendReturn, sendThrow, sendValue } from "./coroutines.ts";
import { NO_THROW_METHOD } from "./generators.ts";
import { IteratorRecord, requireIteratorResult } from "./iteration.ts";

// What is being awaited.
/** The result of the inner next() or throw(). */
const STEP_RESULT = 0;
/** The result of the inner return(). */
const RETURN_RESULT = 1;
/** The value to return, as the inner iterator has no return(). */
const RETURN_VALUE = 2;
/** The result of closing an inner iterator that has no throw(). */
const CLOSE_RESULT = 3;

/** Passes what the coroutine was sent on to the inner iterator. @shared */
export function forwardToDelegate(generator: JsAsyncGenerator, inner: IteratorRecord): boolean {
  const coroutine = generator.coroutine;
  try {
    if (coroutine.throwing) forwardThrow(generator, inner, coroutine.sent);
    else if (coroutine.returning) forwardReturn(generator, inner, coroutine.sent);
    else awaitFor(generator, STEP_RESULT, asyncIteratorNextWith(inner, coroutine.sent));
    return false;
  } catch (error) {
    sendThrow(coroutine, error);
    generator.delegate = null;
    return true;
  }
}

function forwardThrow(generator: JsAsyncGenerator, inner: IteratorRecord, thrown: unknown): void {
  const result = asyncIteratorThrow(inner, thrown);
  if (result !== HOLE) {
    awaitFor(generator, STEP_RESULT, result);
    return;
  }
  const closing = asyncIteratorReturn(inner);
  if (closing === HOLE) throwTypeError(NO_THROW_METHOD);
  awaitFor(generator, CLOSE_RESULT, closing);
}

function forwardReturn(generator: JsAsyncGenerator, inner: IteratorRecord, value: unknown): void {
  const result = asyncIteratorReturnWith(inner, value);
  if (result === HOLE) awaitFor(generator, RETURN_VALUE, value);
  else awaitFor(generator, RETURN_RESULT, result);
}

function awaitFor(generator: JsAsyncGenerator, purpose: i32, value: unknown): void {
  const source = toPromise(value);
  subscribe(source, new DelegationJob(generator, purpose, source));
}

class DelegationJob extends Job {
  generator: JsAsyncGenerator;
  purpose: i32;
  source: JsPromise;

  constructor(generator: JsAsyncGenerator, purpose: i32, source: JsPromise) {
    super();
    this.generator = generator;
    this.purpose = purpose;
    this.source = source;
  }

  override run(): void {
    const generator = this.generator;
    let yielded: unknown = HOLE;
    try {
      if (this.source.rejected) throw this.source.reason;
      yielded = this.interpret(this.source.value);
    } catch (error) {
      sendThrow(generator.coroutine, error);
    }
    if (yielded === HOLE) generator.delegate = null;
    if (yielded === HOLE || answerYield(generator, yielded)) driveAsyncGenerator(generator);
  }

  /** Gives the value to yield, or else the hole, having sent the body the yield*'s outcome. */
  interpret(outcome: unknown): unknown {
    const coroutine = this.generator.coroutine;
    if (this.purpose === CLOSE_RESULT) {
      requireIteratorResult(outcome);
      throwTypeError(NO_THROW_METHOD);
    }
    if (this.purpose === RETURN_VALUE) {
      sendReturn(coroutine, outcome);
      return HOLE;
    }
    const done = iteratorResultDone(outcome);
    const value = get(outcome, "value");
    if (!done) return value;
    if (this.purpose === RETURN_RESULT) sendReturn(coroutine, value);
    else sendValue(coroutine, value);
    return HOLE;
  }
}
