// A timed build must find the library in its cache, and nothing of the program. So each starts from
// a copy of a cache that only hello world has ever been built in.

import { linkSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LIBRARY_CACHE, SCRATCH } from "./places.ts";
import { run } from "./processes.ts";
import { HELLO } from "./programs.ts";
import type { Variant } from "./variants.ts";

export function warmLibraryCache(variants: Variant[]): void {
  mkdirSync(SCRATCH, { recursive: true });
  for (const variant of variants.filter(({ isOurs }) => isOurs)) {
    console.error(`warming the library cache for ${variant.name}`);
    const build = variant.plan(HELLO.folder, HELLO.name, join(SCRATCH, HELLO.name))?.build;
    if (!build) continue;
    run(build, { NTS_CACHE_DIR: LIBRARY_CACHE });
    // This brings in the prebuilt library, which the packages need too.
    if (!build.includes("-O0")) run([...build, "-O0"], { NTS_CACHE_DIR: LIBRARY_CACHE });
  }
}

/** Replaces the folder with the warm cache. */
export function resetCache(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  linkTree(LIBRARY_CACHE, folder);
}

/** Links are as good as copies, because nts replaces an entry by a rename and never writes into one. */
function linkTree(from: string, to: string): void {
  mkdirSync(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const link = entry.isDirectory() ? linkTree : linkSync;
    link(join(from, entry.name), join(to, entry.name));
  }
}
