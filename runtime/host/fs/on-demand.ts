// The functions of `fs` whose modules are evaluated, and linked, only if they are called.

import { callBackWith, promised, callBack } from "./async/tasks.ts";
import type { findAll, GlobOptions, Search } from "./glob.ts";

export function globSync(patterns: unknown, options: GlobOptions | undefined): unknown[] {
  return hostExport<typeof findAll>("fs/glob.ts", "findAll")(patterns, options);
}

export function glob(patterns: unknown, options: unknown, callback?: unknown): void {
  callBackWith(options, callback, (given) => globSync(patterns, given));
}

export async function* iterateGlob(
  patterns: unknown,
  options?: GlobOptions,
): AsyncGenerator<unknown> {
  const search = new (hostExport<typeof Search>("fs/glob.ts", "Search"))(patterns, options);
  const next = (): Promise<unknown> => promised((done) => callBack(done, () => search.next()));
  for (let match = await next(); match !== undefined; match = await next()) yield match;
}

export function watch(path: unknown, options: unknown, listener: unknown): object {
  return hostExport<Function>("fs/watching/watcher.ts", "startWatcher")(path, options, listener);
}

export function iterateChanges(path: unknown, options?: unknown): object {
  return hostExport<Function>("fs/watching/iteration.ts", "changesTo")(path, options);
}

export function watchFile(path: unknown, options: unknown, listener: unknown): object {
  return hostExport<Function>("fs/watching/polling.ts", "startPolling")(path, options, listener);
}

export function unwatchFile(path: unknown, listener: unknown): void {
  hostExport<Function>("fs/watching/polling.ts", "stopPolling")(path, listener);
}
