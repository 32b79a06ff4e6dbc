// `Module`, and the `require` functions of programs that use them as values.

import { invalidArgValue } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import { getBuiltinModule, isBuiltin } from "./builtins.ts";
import {
  beginModule,
  cache,
  cachedModule,
  mainModule,
  type ModuleObject,
  type Parent,
  parents,
} from "./cache.ts";
import { readJson } from "./disk.ts";
import { notInProgram, unknownBuiltin } from "./errors.ts";
import { folderOf, isPath, lookupPaths, pathOfUrl } from "./paths.ts";
import { resolveFilename } from "./resolve.ts";
import { loaderOf } from "./tables.ts";

export function Module(this: ModuleObject, id = "", parent?: Parent): void {
  this.id = id;
  this.path = id.includes("/") ? folderOf(id) : ".";
  this.exports = {};
  this.filename = null as unknown as string;
  this.loaded = false;
  this.children = [];
  parents.set(this, parent);
  parent?.children.push(this);
}

export const modulePrototype: object = Module.prototype;

/** A hook that was quietly never called would change what the program does, so setting one throws. */
export function defineUnhookable(
  holder: object,
  name: string,
  value: unknown,
  enumerable = true,
): void {
  Object.defineProperty(holder, name, {
    get: () => value,
    set() {
      throw new Error(
        `\`${name}\` cannot be replaced: a compiled program's modules are already linked`,
      );
    },
    enumerable,
    configurable: false,
  });
}

function cannotCompile(): never {
  throw new EvalError("Code generation from strings disallowed for this context");
}

Object.defineProperty(modulePrototype, "parent", {
  get(this: object): Parent {
    return parents.get(this);
  },
  set(this: object, parent: Parent) {
    parents.set(this, parent);
  },
});
Object.defineProperty(modulePrototype, "isPreloading", { value: false });
defineUnhookable(modulePrototype, "load", cannotCompile);
defineUnhookable(modulePrototype, "require", function (this: ModuleObject, id: unknown) {
  return requireFrom(this, id);
});
defineUnhookable(modulePrototype, "_compile", cannotCompile);

export const extensions: object = Object.create(null);
defineUnhookable(extensions, ".js", cannotCompile);
defineUnhookable(extensions, ".json", cannotCompile);
defineUnhookable(extensions, ".node", cannotCompile);

export function requireFrom(module: ModuleObject, id: unknown): unknown {
  validateString(id, "id");
  if (id === "") throw invalidArgValue("id", id, "must be a non-empty string");
  if (isBuiltin(id)) return getBuiltinModule(id);
  if (id.startsWith("node:")) throw unknownBuiltin(id);
  const filename = resolveFilename(id, module);
  if (isBuiltin(filename)) return getBuiltinModule(filename);
  const load = loaderOf(filename);
  if (load !== undefined) return load(module);
  if (!filename.endsWith(".json")) throw notInProgram(filename);
  return (cachedModule(filename, module) ?? loadJson(filename, module)).exports;
}

function loadJson(filename: string, parent: ModuleObject): ModuleObject {
  const module = newRequirer(filename);
  module.exports = readJson(filename);
  module.loaded = true;
  beginModule(module, parent);
  return module;
}

export function makeRequire(module: ModuleObject): unknown {
  function require(path: unknown): unknown {
    return requireFrom(module, path);
  }
  function resolve(request: unknown, options: { paths?: string[] } | undefined): string {
    validateString(request, "request");
    return resolveFilename(request, module, options?.paths);
  }
  function paths(request: unknown): string[] | null {
    validateString(request, "request");
    if (isBuiltin(request)) return null;
    return isPath(request) && !request.startsWith("/") ? [module.path] : module.paths.slice();
  }
  resolve.paths = paths;
  require.resolve = resolve;
  require.main = mainModule;
  require.extensions = extensions;
  require.cache = cache;
  return require;
}

/** The module object that stands for an ES module, or any other place, as the parent of what it requires. */
export function newRequirer(filename: string): ModuleObject {
  const module: ModuleObject = Reflect.construct(Module, [filename]);
  module.filename = filename;
  module.paths = lookupPaths(module.path);
  return module;
}

export function createRequire(filename: unknown): unknown {
  const isUrl = typeof filename === "object" && filename !== null && "href" in filename;
  const text = isUrl ? filename.href : filename;
  if (typeof text !== "string" || !(text.startsWith("file:") || text.startsWith("/"))) {
    const reason = "must be a file URL object, file URL string, or absolute path string";
    throw invalidArgValue("filename", filename, reason);
  }
  const path = text.startsWith("/") ? text : pathOfUrl(text);
  return makeRequire(newRequirer(path.endsWith("/") ? path + "noop.js" : path));
}
