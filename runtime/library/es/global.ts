// The members of the global object that belong to no constructor or namespace.

import { globalObject } from "../core/intrinsics.ts";
import { toStringTagSymbol } from "../core/symbols.ts";
import { CONFIGURABLE } from "../support/descriptor.ts";
import { throwCodeGeneration } from "./function/constructor.ts";

defineMembers(globalObject, { Infinity: Infinity, NaN: NaN, undefined: undefined }, 0);
defineMembers(globalObject, {
  globalThis: globalObject,

  eval(source: unknown): unknown {
    if (typeof source === "string") throwCodeGeneration();
    return source;
  },
});
defineMembers(globalObject, { [toStringTagSymbol]: "global" }, CONFIGURABLE);
