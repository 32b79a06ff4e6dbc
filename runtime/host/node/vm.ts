import { missingFunction } from "../missing.ts";

const HELP = "the output holds no engine to run source text";

export const Script = missingFunction("vm.Script", HELP);
export const createContext = missingFunction("vm.createContext", HELP);
export const createScript = missingFunction("vm.createScript", HELP);
export const runInContext = missingFunction("vm.runInContext", HELP);
export const runInNewContext = missingFunction("vm.runInNewContext", HELP);
export const runInThisContext = missingFunction("vm.runInThisContext", HELP);
export const isContext = missingFunction("vm.isContext", HELP);
export const compileFunction = missingFunction("vm.compileFunction", HELP);
export const measureMemory = missingFunction("vm.measureMemory", HELP);
export const constants = Object.freeze({
  __proto__: null,
  USE_MAIN_CONTEXT_DEFAULT_LOADER: Symbol("vm_dynamic_import_main_context_default"),
  DONT_CONTEXTIFY: Symbol("vm_context_no_contextify"),
});
