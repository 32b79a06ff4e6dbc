// The errors of loading a module.

import { codedError, codedTypeError } from "../errors/codes.ts";

/** A module object, or the part of one that a program keeps when it cannot look at the whole. */
export interface Requirer {
  filename: string;
  parent?: Requirer | null;
}

const NOT_FOUND = "MODULE_NOT_FOUND";
const CYCLE = "ERR_REQUIRE_CYCLE_MODULE";

export function notFound(specifier: string, requirer: Requirer | undefined): Error {
  const requireStack: string[] = [];
  for (let at: Requirer | null | undefined = requirer; at; at = at.parent) {
    requireStack.push(at.filename);
  }
  const trail = requireStack.length > 0 ? "\nRequire stack:\n- " + requireStack.join("\n- ") : "";
  const error = new Error(`Cannot find module '${specifier}'${trail}`);
  return Object.assign(error, { code: NOT_FOUND, requireStack });
}

/** An error that the build has worded. `properties` has names and values in turn. */
export function resolutionError(
  type: string,
  code: string,
  message: string,
  properties: string[],
): Error {
  if (type === "SyntaxError") return new SyntaxError(message);
  const error: Error & { url?: string; path?: string; requestPath?: string } =
    code === NOT_FOUND
      ? Object.assign(new Error(message), { code })
      : (type === "TypeError" ? codedTypeError : codedError)(code, message);
  for (let i = 0; i < properties.length; i += 2) {
    if (properties[i] === "url") error.url = properties[i + 1];
    else if (properties[i] === "path") error.path = properties[i + 1];
    else error.requestPath = properties[i + 1];
  }
  return error;
}

export function unknownBuiltin(specifier: string): Error {
  return codedError("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + specifier);
}

/** For what Node would load. It has no code, so that it is not taken for an optional module's absence. */
export function notInProgram(name: string): Error {
  return new Error(`'${name}' was not compiled into this program`);
}

/** `first` is whoever began the evaluation, unless an import did. */
export function esModuleObstacle(
  obstacle: string,
  filename: string,
  parent: Requirer,
  first: Requirer | undefined,
): Error {
  if (obstacle === "await") {
    return codedError(
      "ERR_REQUIRE_ASYNC_MODULE",
      "require() cannot be used on an ESM graph with top-level await. Use import() instead. " +
        "To see where the top-level await comes from, use --experimental-print-required-tla.\n" +
        `  From ${parent.filename} \n  Requiring ${filename} `,
    );
  }
  const cycle = `Cannot require() ES Module ${filename} in a cycle. (from ${(first ?? parent).filename})`;
  if (first !== undefined) return codedError(CYCLE, cycle);
  return codedError(
    CYCLE,
    cycle +
      " A cycle involving require(esm) is not allowed to maintain invariants mandated by the " +
      "ECMAScript specification. Try making at least part of the dependency in the graph lazily loaded.",
  );
}

export function commonJsCycle(filename: string): Error {
  return codedError(CYCLE, `Cannot import CommonJS Module ${filename} in a cycle.`);
}
