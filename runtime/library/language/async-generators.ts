// Async generator objects: a queue of requests, served one at a time. The body only records why it
// stopped; answering and resuming happen after it has suspended. A function here that gives a
// boolean tells whether the body is to be resumed at once.

import { describe } from "../core/errors.ts";
import { AsyncGeneratorPrototype, TypeErrorPrototype } from "../core/intrinsics.ts";
import { newError, prototypeFor } from "../core/operations.ts";
import { JsFunction, JsObject } from "../core/structs.ts";
import { toPromise } from "../es/promise/capability.ts";
import { Job } from "../es/promise/jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  rejectWithCaught,
  resolvePromise,
  subscribe,
} from "../es/promise/promise.ts";
import { forwardToDelegate } from "./async-delegation.ts";
import { openAsyncIterator } from "./async-iteration.ts";
import { Coroutine, sendReturn, sendThrow, sendValue } from "./coroutines.ts";
import { IteratorRecord, iteratorResult } from "./iteration.ts";

// Why the body stopped.
const AWAITING = 0;
const YIELDED = 1;
const DELEGATED = 2;
const RETURNED = 3;
const THREW = 4;

class GeneratorRequest {
  value: unknown;
  throwing: boolean;
  returning: boolean;
  promise: JsPromise = newPromise();
  next: GeneratorRequest | null = null;

  constructor(value: unknown, throwing: boolean, returning: boolean) {
    this.value = value;
    this.throwing = throwing;
    this.returning = returning;
  }
}

export class JsAsyncGenerator extends JsObject {
  coroutine: Coroutine;
  started: boolean = false;
  finished: boolean = false;
  /** The first request is being served, so a new one only joins the queue. */
  busy: boolean = false;
  stop: i32 = AWAITING;
  yielded!: unknown;
  returned!: unknown;
  thrown!: unknown;
  /** The inner iterator of the yield* in progress. */
  delegate: IteratorRecord | null = null;
  firstRequest: GeneratorRequest | null = null;
  lastRequest: GeneratorRequest | null = null;

  constructor(prototype: JsObject, coroutine: Coroutine) {
    super(prototype);
    this.coroutine = coroutine;
  }
}

export function asyncGeneratorStart(coroutine: Coroutine, callee: JsFunction): JsAsyncGenerator {
  const generator = new JsAsyncGenerator(prototypeFor(callee, AsyncGeneratorPrototype), coroutine);
  coroutine.generator = generator;
  coroutine.isAsyncGenerator = true;
  return generator;
}

function stopAt(coroutine: Coroutine, stop: i32): JsAsyncGenerator {
  const generator = cast<JsAsyncGenerator>(coroutine.generator);
  generator.stop = stop;
  return generator;
}

export function asyncGeneratorYield(coroutine: Coroutine, value: unknown): void {
  stopAt(coroutine, YIELDED).yielded = value;
}

export function asyncGeneratorDelegate(coroutine: Coroutine, iterable: unknown): void {
  const inner = openAsyncIterator(iterable, null);
  stopAt(coroutine, DELEGATED).delegate = inner;
}

export function asyncGeneratorReturn(coroutine: Coroutine, value: unknown): void {
  stopAt(coroutine, RETURNED).returned = value;
}

export function asyncGeneratorThrow(coroutine: Coroutine, exception: unknown): void {
  stopAt(coroutine, THREW).thrown = exception;
}

/** Runs the body until it awaits or has no request to serve. @shared */
export function driveAsyncGenerator(generator: JsAsyncGenerator): void {
  const coroutine = generator.coroutine;
  do {
    generator.stop = AWAITING;
    resume(coroutine.code, coroutine);
  } while (generator.stop !== AWAITING && actOnStop(generator));
}

function actOnStop(generator: JsAsyncGenerator): boolean {
  if (generator.stop === YIELDED) return answerYield(generator, generator.yielded);
  if (generator.stop === DELEGATED) {
    sendValue(generator.coroutine, undefined);
    return deliver(generator);
  }
  generator.finished = true;
  const promise = takeRequest(generator);
  if (generator.stop === THREW) rejectWithCaught(promise, generator.thrown);
  else resolvePromise(promise, iteratorResult(generator.returned, true));
  drainRequests(generator);
  return false;
}

export function answerYield(generator: JsAsyncGenerator, value: unknown): boolean {
  resolvePromise(takeRequest(generator), iteratorResult(value, false));
  return serveRequest(generator);
}

/** Removes the first request and gives its promise. */
function takeRequest(generator: JsAsyncGenerator): JsPromise {
  const request = cast<GeneratorRequest>(generator.firstRequest);
  generator.firstRequest = request.next;
  if (request.next === null) generator.lastRequest = null;
  return request.promise;
}

/** @shared */
function serveRequest(generator: JsAsyncGenerator): boolean {
  const request = generator.firstRequest;
  generator.busy = request !== null;
  if (request === null) return false;
  if (request.returning) return awaitReturnOperand(generator, request.value);
  if (request.throwing) sendThrow(generator.coroutine, request.value);
  else sendValue(generator.coroutine, request.value);
  return deliver(generator);
}

/** Hands what the coroutine was sent to the body, or to the iterator that stands in for it. */
function deliver(generator: JsAsyncGenerator): boolean {
  return generator.delegate === null || forwardToDelegate(generator, generator.delegate);
}

function awaitReturnOperand(generator: JsAsyncGenerator, value: unknown): boolean {
  try {
    const operand = toPromise(value);
    subscribe(operand, new ReturnOperandJob(generator, operand));
    return false;
  } catch (error) {
    sendThrow(generator.coroutine, error);
    return deliver(generator);
  }
}

/** AsyncGeneratorDrainQueue: answers the requests of a generator that has finished. @shared */
function drainRequests(generator: JsAsyncGenerator): void {
  generator.busy = true;
  for (let request = generator.firstRequest; request !== null; request = generator.firstRequest) {
    if (request.throwing) {
      rejectPromise(takeRequest(generator), request.value);
    } else if (request.returning) {
      try {
        const operand = toPromise(request.value);
        subscribe(operand, new ReturnOperandJob(generator, operand));
        return;
      } catch (error) {
        rejectWithCaught(takeRequest(generator), error);
      }
    } else {
      resolvePromise(takeRequest(generator), iteratorResult(undefined, true));
    }
  }
  generator.busy = false;
}

/** Goes on once the argument of return() has settled. */
class ReturnOperandJob extends Job {
  generator: JsAsyncGenerator;
  operand: JsPromise;

  constructor(generator: JsAsyncGenerator, operand: JsPromise) {
    super();
    this.generator = generator;
    this.operand = operand;
  }

  override run(): void {
    const generator = this.generator;
    const operand = this.operand;
    if (generator.finished) {
      if (operand.rejected) rejectPromise(takeRequest(generator), operand.reason);
      else resolvePromise(takeRequest(generator), iteratorResult(operand.value, true));
      drainRequests(generator);
    } else {
      // Inside a yield*, V8 passes the reason to the inner next(). The specification says throw().
      if (!operand.rejected) sendReturn(generator.coroutine, operand.value);
      else if (generator.delegate !== null) sendValue(generator.coroutine, operand.reason);
      else sendThrow(generator.coroutine, operand.reason);
      if (deliver(generator)) driveAsyncGenerator(generator);
    }
  }
}

function submit(receiver: unknown, method: string, request: GeneratorRequest): JsPromise {
  if (receiver instanceof JsAsyncGenerator) enqueueRequest(receiver, request);
  else rejectReceiver(request.promise, receiver, method);
  return request.promise;
}

function enqueueRequest(generator: JsAsyncGenerator, request: GeneratorRequest): void {
  if (generator.lastRequest === null) generator.firstRequest = request;
  else generator.lastRequest.next = request;
  generator.lastRequest = request;
  if (generator.busy) return;
  if (!generator.started && (request.throwing || request.returning)) generator.finished = true;
  generator.started = true;
  if (generator.finished) drainRequests(generator);
  else if (serveRequest(generator)) driveAsyncGenerator(generator);
}

/** @cold */
function rejectReceiver(promise: JsPromise, receiver: unknown, method: string): void {
  const subject = "Method [AsyncGenerator].prototype." + method;
  const message = subject + " called on incompatible receiver " + describe(receiver);
  rejectPromise(promise, newError(TypeErrorPrototype, message));
}

defineMembers(AsyncGeneratorPrototype, {
  next(this: unknown, value: unknown): unknown {
    return submit(this, "next", new GeneratorRequest(value, false, false));
  },
  return(this: unknown, value: unknown): unknown {
    return submit(this, "return", new GeneratorRequest(value, false, true));
  },
  throw(this: unknown, exception: unknown): unknown {
    return submit(this, "throw", new GeneratorRequest(exception, true, false));
  },
});
