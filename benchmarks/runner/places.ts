import { join } from "node:path";

export const BENCHMARKS = join(import.meta.dirname, "..");
export const ROOT = join(BENCHMARKS, "..");

/** Inside benchmarks/, so that a program copied here still finds package.json and node_modules. */
const TARGET = join(BENCHMARKS, "target");
export const SCRATCH = join(TARGET, "scratch");
export const LIBRARY_CACHE = join(TARGET, "library-cache");
export const LAST_RESULTS = join(TARGET, "results.json");
