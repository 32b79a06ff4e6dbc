// What a package gets when it reads a method that we lack.

import { causeOfMissingMember } from "../core/property/lazy.ts";
import { ErrorPrototype } from "../core/intrinsics.ts";
import { newError } from "../core/operations.ts";

/** The last argument of `missing`, for a member that is a function. */
export function asMethod(): unknown {
  const cause = causeOfMissingMember();
  /** @name */
  const standIn = (): never => {
    throw newError(ErrorPrototype, cause);
  };
  return standIn;
}

/** The same for a class. Nothing is an instance of it, so a package's `instanceof` test still works. */
export function asClass(): unknown {
  return call(hostExport("missing.ts", "missingClass"), undefined, causeOfMissingMember());
}
