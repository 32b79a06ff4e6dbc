// Promise.all, allSettled, any and race: one walk over the inputs, and a class for what each does
// with their outcomes.

import { throwTypeError } from "../../core/errors.ts";
import {
  arrayAppend,
  createDataProperty,
  get,
  initMethod,
  isCallable,
  newError,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import {
  advanceIterator,
  closeIteratorAfterThrow,
  iteratorValue,
  openIterator,
} from "../../language/iteration.ts";
import { AggregateErrorPrototype } from "../error/constructors.ts";
import { PromiseCapability } from "./capability.ts";
import { PromiseConstructor } from "./constructor.ts";
import { Job } from "./jobs.ts";
import { JsPromise, subscribe } from "./promise.ts";
import { promiseSpecies, promiseThen, thenWithSpecies } from "./then.ts";

/** Unless a subclass says otherwise, the first outcome of either kind settles the result. */
abstract class Combinator {
  capability: PromiseCapability;

  constructor(capability: PromiseCapability) {
    this.capability = capability;
  }

  addInput(): void {}

  endInputs(): void {}

  fulfilled(_index: u32, value: unknown): unknown {
    return call(this.capability.resolve, undefined, value);
  }

  rejected(_index: u32, reason: unknown): unknown {
    return call(this.capability.reject, undefined, reason);
  }

  /** The function that an input's `then` is given for its value. */
  valueHandler(_input: CombinedInput): unknown {
    return this.capability.resolve;
  }

  reasonHandler(_input: CombinedInput): unknown {
    return this.capability.reject;
  }
}

export class RaceCombinator extends Combinator {}

/** Keeps an entry for each input, and completes when it has them all. */
abstract class CollectingCombinator extends Combinator {
  entries: JsArray = [];
  /** One more than the missing entries, until the inputs have ended. */
  remaining: i53 = 1;

  complete(): unknown {
    return call(this.capability.resolve, undefined, this.entries);
  }

  override addInput(): void {
    arrayAppend(this.entries, HOLE);
    this.remaining++;
  }

  override endInputs(): void {
    if (--this.remaining === 0) this.complete();
  }

  record(index: u32, entry: unknown): unknown {
    createDataProperty(this.entries, index, entry);
    return --this.remaining === 0 ? this.complete() : undefined;
  }
}

export class AllCombinator extends CollectingCombinator {
  override fulfilled(index: u32, value: unknown): unknown {
    return this.record(index, value);
  }

  override valueHandler(input: CombinedInput): unknown {
    return valueElement(input);
  }
}

export class AllSettledCombinator extends CollectingCombinator {
  override fulfilled(index: u32, value: unknown): unknown {
    return this.record(index, objectLiteral({ status: "fulfilled", value }));
  }

  override rejected(index: u32, reason: unknown): unknown {
    return this.record(index, objectLiteral({ status: "rejected", reason }));
  }

  override valueHandler(input: CombinedInput): unknown {
    return valueElement(input);
  }

  override reasonHandler(input: CombinedInput): unknown {
    return reasonElement(input);
  }
}

export class AnyCombinator extends CollectingCombinator {
  override rejected(index: u32, reason: unknown): unknown {
    return this.record(index, reason);
  }

  override reasonHandler(input: CombinedInput): unknown {
    return reasonElement(input);
  }

  override endInputs(): void {
    if (--this.remaining === 0) throw this.aggregate();
  }

  override complete(): unknown {
    return call(this.capability.reject, undefined, this.aggregate());
  }

  aggregate(): JsObject {
    const error = newError(AggregateErrorPrototype, "All promises were rejected");
    initMethod(error, "errors", this.entries);
    return error;
  }
}

/** One input. It subscribes as a job where nobody could see the functions made for `then`. */
class CombinedInput extends Job {
  combinator: Combinator;
  index: u32;
  called: boolean = false;
  source: JsPromise | null = null;

  constructor(combinator: Combinator, index: u32) {
    super();
    this.combinator = combinator;
    this.index = index;
  }

  override run(): void {
    const source = cast<JsPromise>(this.source);
    if (source.rejected) this.combinator.rejected(this.index, source.reason);
    else this.combinator.fulfilled(this.index, source.value);
  }
}

function valueElement(input: CombinedInput): unknown {
  return (value: unknown): unknown => {
    if (input.called) return undefined;
    input.called = true;
    return input.combinator.fulfilled(input.index, value);
  };
}

function reasonElement(input: CombinedInput): unknown {
  return (reason: unknown): unknown => {
    if (input.called) return undefined;
    input.called = true;
    return input.combinator.rejected(input.index, reason);
  };
}

function watchInput(input: CombinedInput, promise: unknown, constructor: unknown): void {
  const combinator = input.combinator;
  const then = get(promise, "then");
  if (
    constructor !== PromiseConstructor ||
    then !== promiseThen ||
    !(promise instanceof JsPromise)
  ) {
    call(then, promise, combinator.valueHandler(input), combinator.reasonHandler(input));
    return;
  }
  const species = promiseSpecies(promise);
  if (species === PromiseConstructor) {
    input.source = promise;
    subscribe(promise, input);
  } else {
    const onValue = combinator.valueHandler(input);
    thenWithSpecies(promise, species, onValue, combinator.reasonHandler(input));
  }
}

function watchInputs(combinator: Combinator, constructor: unknown, iterable: unknown): void {
  const resolve = get(constructor, "resolve");
  if (!isCallable(resolve)) throwTypeError("resolve is not a function");
  const record = openIterator(iterable);
  try {
    for (let index: u32 = 0; advanceIterator(record); index++) {
      const promise = call(resolve, constructor, iteratorValue(record));
      combinator.addInput();
      watchInput(new CombinedInput(combinator, index), promise, constructor);
    }
  } catch (error) {
    closeIteratorAfterThrow(record);
    throw error;
  }
  combinator.endInputs();
}

export function combine(combinator: Combinator, constructor: unknown, iterable: unknown): JsObject {
  try {
    watchInputs(combinator, constructor, iterable);
  } catch (error) {
    call(combinator.capability.reject, undefined, error);
  }
  return combinator.capability.promise;
}
