import { throwEvalError } from "../../core/errors.ts";
import { FunctionPrototype, globalObject } from "../../core/intrinsics.ts";

/** What Node throws under --disallow-code-generation-from-strings. */
export function throwCodeGeneration(): never {
  throwEvalError("Code generation from strings disallowed for this context");
}

/** @name Function */
function constructFunction(_body: unknown): unknown {
  throwCodeGeneration();
}

export const FunctionConstructor = builtinConstructor(constructFunction, FunctionPrototype);
defineMembers(globalObject, { Function: FunctionConstructor });
