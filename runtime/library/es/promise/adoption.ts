// NewPromiseResolveThenableJob: a promise follows the thenable that it was resolved with.

import { JsObject } from "../../core/structs.ts";
import { runWithResolvers } from "./capability.ts";
import { PromiseConstructor } from "./constructor.ts";
import { enqueueJob, Job } from "./jobs.ts";
import {
  JsPromise,
  rejectPromise,
  rejectWithCaught,
  resolvePromise,
  subscribe,
} from "./promise.ts";
import { promiseSpecies, promiseThen, thenWithSpecies } from "./then.ts";

export function adoptThenable(promise: JsPromise, thenable: JsObject, then: unknown): void {
  if (thenable instanceof JsPromise && then === promiseThen) {
    enqueueJob(new PromiseAdoption(promise, thenable));
  } else {
    enqueueJob(new ThenableAdoption(promise, thenable, then));
  }
}

class ThenableAdoption extends Job {
  target: JsPromise;
  thenable: JsObject;
  then: unknown;

  constructor(target: JsPromise, thenable: JsObject, then: unknown) {
    super();
    this.target = target;
    this.thenable = thenable;
    this.then = then;
  }

  override run(): void {
    runWithResolvers(this.target, this.then, this.thenable);
  }
}

/**
 * For the original `then`, whose resolving functions and derived promise nobody could see. It runs
 * twice: to subscribe, and to pass the outcome on.
 */
class PromiseAdoption extends Job {
  target: JsPromise;
  source: JsPromise;
  subscribed: boolean = false;

  constructor(target: JsPromise, source: JsPromise) {
    super();
    this.target = target;
    this.source = source;
  }

  override run(): void {
    if (!this.subscribed) this.follow();
    else if (this.source.rejected) rejectPromise(this.target, this.source.reason);
    else resolvePromise(this.target, this.source.value);
  }

  follow(): void {
    try {
      const species = promiseSpecies(this.source);
      if (species === PromiseConstructor) {
        this.subscribed = true;
        subscribe(this.source, this);
      } else {
        followSubclass(this.target, this.source, species);
      }
    } catch (error) {
      rejectWithCaught(this.target, error);
    }
  }
}

function followSubclass(target: JsPromise, source: JsPromise, species: unknown): void {
  thenWithSpecies(
    source,
    species,
    (value: unknown): void => resolvePromise(target, value),
    (reason: unknown): void => rejectPromise(target, reason),
  );
}
