// What the lowering of CommonJS files calls, in programs that need nothing of Node's loader.

import { ErrorPrototype } from "../core/intrinsics.ts";
import { get, hasOwn, newError, set, toObject, toText } from "../core/operations.ts";
import { parseJson } from "../es/json/parse.ts";

export function parseJsonModule(text: string, path: string): unknown {
  try {
    return parseJson(text, null);
  } catch (error) {
    set(error, "message", path + ": " + toText(get(error, "message")));
    throw error;
  }
}

/** The value that an import gets. Node ignores an inherited property, and a getter's failure. */
export function commonJsExport(exports: unknown, name: string): unknown {
  if (!hasOwn(toObject(exports), name)) return undefined;
  try {
    return get(exports, name);
  } catch {
    return undefined;
  }
}

export function placeholderRequire(): unknown {
  return placeholder;
}

function placeholder(): unknown {
  return undefined;
}

export function throwEvaluatedAgain(path: string): never {
  const advice = "require it inside a `try`";
  throw newError(ErrorPrototype, path + " was compiled to be evaluated once: " + advice);
}

export function throwCacheReplaced(filename: string): never {
  const advice = "a compiled program sees that only if it spells out `require.cache`";
  throw newError(ErrorPrototype, "The cache entry of " + filename + " was replaced: " + advice);
}
