// All that the lowering of `require` and `import()` uses, as its `HostCalls` lists it.

export { abandonModule, beginModule, cachedModule } from "./cache.ts";
export { makeRequire, modulePrototype, newRequirer } from "./commonjs.ts";
export { commonJsCycle, esModuleObstacle, notFound, resolutionError } from "./errors.ts";
export { checkImportOptions, importComputed, importSource, makeMetaResolve } from "./imports.ts";
export { lookupPaths } from "./paths.ts";
export { linkBuiltins } from "./builtins.ts";
export { linkFiles, linkImports, linkImportTable, linkRequireTable } from "./tables.ts";
export { exportStar, forwardExport, importDefault, importStar, markEsModule } from "./compiled.ts";
