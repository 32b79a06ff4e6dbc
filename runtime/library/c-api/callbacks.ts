// The functions that C implements, and their failures.

import { ErrorPrototype } from "../core/intrinsics.ts";
import { newError } from "../core/operations.ts";
import { decodeUtf8 } from "../support/utf8.ts";

/** The scope of a function that C implements: the two halves of the handle that was made with it. */
export class CImplementation {
  index: i32;
  generation: i32;

  constructor(handle: Word) {
    this.index = wordLow(handle);
    this.generation = wordLow(wordShiftRight(handle, 32));
  }
}

export function cApiImplementationAt(address: i53): CImplementation {
  return new CImplementation(apiLoadWord(address));
}

export function cApiCheckCallback(): void {
  if (apiCallbackFailed()) throwCallbackFailure();
}

/** What a call from inside a callback threw. If the callback fails with it, it goes on as itself. */
let lastThrown: unknown = undefined;

export function keepThrown(thrown: unknown): void {
  lastThrown = apiIsOutermost() ? undefined : thrown;
}

function throwCallbackFailure(): never {
  const passesOn = apiCallbackPassesOn();
  const message = apiTakeCallbackFailure();
  if (passesOn) throw lastThrown;
  throw newError(ErrorPrototype, decodeUtf8(message, 0, message.length));
}
