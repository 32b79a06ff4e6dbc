import { missingFunction } from "../missing.ts";
import { builtinModules, isBuiltin } from "../modules/builtins.ts";
import { cache } from "../modules/cache.ts";
import { createRequire, defineUnhookable, extensions, Module } from "../modules/commonjs.ts";
import { lookupPaths } from "../modules/paths.ts";

export { builtinModules, createRequire, isBuiltin, Module };
export { cache as _cache, extensions as _extensions, lookupPaths as _nodeModulePaths };

export const _pathCache: object = Object.create(null);
export const globalPaths: string[] = [];
export const constants = Object.freeze({
  compileCacheStatus: Object.freeze({ FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 }),
});

export const _debug = missingFunction("module._debug", "use `util.debuglog`");
export const _findPath = missingFunction("module._findPath", "use `require.resolve`");
export const _resolveLookupPaths = missingFunction(
  "module._resolveLookupPaths",
  "use `require.resolve.paths`",
);
export const _load = missingFunction("module._load", "use `createRequire`");
export const _resolveFilename = missingFunction("module._resolveFilename", "use `require.resolve`");
export const _initPaths = missingFunction("module._initPaths", "install packages in node_modules");
export const _preloadModules = missingFunction("module._preloadModules", "import the modules");
export const syncBuiltinESMExports = missingFunction(
  "module.syncBuiltinESMExports",
  "read the member from the default export",
);
export const registerHooks = missingFunction(
  "module.registerHooks",
  "transform the sources before the build",
);
export const runMain = missingFunction("module.runMain", "build that file as the entry");
export const register = missingFunction(
  "module.register",
  "transform the sources before the build",
);
export const findPackageJSON = missingFunction("module.findPackageJSON", "import the package.json");
export const stripTypeScriptTypes = missingFunction(
  "module.stripTypeScriptTypes",
  "use a package that parses TypeScript",
);
export const SourceMap = missingFunction("module.SourceMap", "use a package such as source-map");
export const getSourceMapsSupport = missingFunction(
  "module.getSourceMapsSupport",
  "remove the call",
);
export const setSourceMapsSupport = missingFunction(
  "module.setSourceMapsSupport",
  "remove the call",
);

// A compiled program has no code to cache, so it answers as Node does when its cache is disabled.
export function enableCompileCache(): object {
  return { status: constants.compileCacheStatus.DISABLED };
}

export function flushCompileCache(): void {}

export function getCompileCacheDir(): undefined {
  return undefined;
}

/** As in Node without --enable-source-maps. */
export function findSourceMap(_path: unknown): undefined {
  return undefined;
}

const wrapper = ["(function (exports, require, module, __filename, __dirname) { ", "\n});"];

function wrap(script: string): string {
  return wrapper[0] + script + wrapper[1];
}

Object.assign(Module, {
  _cache: cache,
  _pathCache,
  _extensions: extensions,
  globalPaths,
  _debug,
  isBuiltin,
});
defineUnhookable(Module, "_findPath", _findPath);
defineUnhookable(Module, "_nodeModulePaths", lookupPaths);
defineUnhookable(Module, "_resolveLookupPaths", _resolveLookupPaths);
defineUnhookable(Module, "_load", _load);
defineUnhookable(Module, "_resolveFilename", _resolveFilename);
defineUnhookable(Module, "wrap", wrap, false);
defineUnhookable(Module, "wrapper", wrapper, false);
Object.assign(Module, {
  createRequire,
  _initPaths,
  _preloadModules,
  syncBuiltinESMExports,
  Module,
  registerHooks,
  builtinModules,
  runMain,
  register,
  constants,
  enableCompileCache,
  findPackageJSON,
  flushCompileCache,
  getCompileCacheDir,
  stripTypeScriptTypes,
  findSourceMap,
  SourceMap,
  getSourceMapsSupport,
  setSourceMapsSupport,
});

export default Module;
