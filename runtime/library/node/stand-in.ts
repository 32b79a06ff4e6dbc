// What a package gets when it reads a method that we lack.

import { causeOfMissingMember } from "../core/property/lazy.ts";
import { ErrorPrototype } from "../core/intrinsics.ts";
import { arrayAppend, arrayElement, newError } from "../core/operations.ts";
import type { JsArray } from "../core/structs.ts";

let standIns: JsArray | null = null;

/** The last argument of `missing`, for a member that is a function. */
export function asMethod(): unknown {
  const cause = causeOfMissingMember();
  /** @name */
  const standIn = (): never => {
    throw newError(ErrorPrototype, cause);
  };
  return remember(standIn);
}

/** The same for a class. Nothing is an instance of it, so a package's `instanceof` test still works. */
export function asClass(): unknown {
  return remember(
    call(hostExport("missing.ts", "missingClass"), undefined, causeOfMissingMember()),
  );
}

export function asWebAssembly(): unknown {
  return remember(
    call(hostExport("missing.ts", "missingWebAssembly"), undefined, causeOfMissingMember()),
  );
}

function remember(standIn: unknown): unknown {
  if (standIns === null) standIns = [];
  arrayAppend(standIns, standIn);
  return standIn;
}

/** What a package's test for something that we lack sees: nothing, unless the program has supplied it. */
export function unlessStandIn(value: unknown): unknown {
  if (standIns === null) return value;
  for (let i = 0; i < standIns.length; i++)
    if (arrayElement(standIns, i) === value) return undefined;
  return value;
}
