// The built-in objects that the core or the compiler names. Their owners add the members.

import { JsArray, JsStringWrapper } from "./structs.ts";

/** @name */
function functionPrototypeBody(): unknown {
  return undefined;
}

export const ObjectPrototype = builtinObject(null);
export const globalObject = builtinObject(ObjectPrototype);
export const FunctionPrototype = builtinFunction(functionPrototypeBody, ObjectPrototype);
export const ArrayPrototype = builtinObject(ObjectPrototype, JsArray);
export const StringPrototype = builtinObject(ObjectPrototype, JsStringWrapper);
export const NumberPrototype = builtinObject(ObjectPrototype);
export const BooleanPrototype = builtinObject(ObjectPrototype);
export const SymbolPrototype = builtinObject(ObjectPrototype);
export const BigIntPrototype = builtinObject(ObjectPrototype);

export const ErrorPrototype = builtinObject(ObjectPrototype);
export const TypeErrorPrototype = builtinObject(ErrorPrototype);
export const RangeErrorPrototype = builtinObject(ErrorPrototype);
export const SyntaxErrorPrototype = builtinObject(ErrorPrototype);
export const ReferenceErrorPrototype = builtinObject(ErrorPrototype);
export const URIErrorPrototype = builtinObject(ErrorPrototype);
export const EvalErrorPrototype = builtinObject(ErrorPrototype);

export const IteratorPrototype = builtinObject(ObjectPrototype);
export const AsyncIteratorPrototype = builtinObject(ObjectPrototype);
export const ArrayIteratorPrototype = builtinObject(IteratorPrototype);
export const GeneratorPrototype = builtinObject(IteratorPrototype);
export const AsyncGeneratorPrototype = builtinObject(AsyncIteratorPrototype);
export const GeneratorFunctionPrototype = builtinObject(FunctionPrototype);
export const AsyncFunctionPrototype = builtinObject(FunctionPrototype);
export const AsyncGeneratorFunctionPrototype = builtinObject(FunctionPrototype);
