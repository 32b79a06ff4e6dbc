import { missingFunction } from "../missing.ts";

const HELP = "pass the context as an argument";

export const AsyncLocalStorage = missingFunction("async_hooks.AsyncLocalStorage", HELP);
export const createHook = missingFunction("async_hooks.createHook", HELP);
export const executionAsyncId = missingFunction("async_hooks.executionAsyncId", HELP);
export const triggerAsyncId = missingFunction("async_hooks.triggerAsyncId", HELP);
export const executionAsyncResource = missingFunction("async_hooks.executionAsyncResource", HELP);
export const asyncWrapProviders = missingFunction("async_hooks.asyncWrapProviders", HELP);
export const AsyncResource = missingFunction("async_hooks.AsyncResource", HELP);
