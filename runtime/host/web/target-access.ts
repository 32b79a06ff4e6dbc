import type { Listeners } from "./listeners.ts";

/** Filled in once there are EventTargets, so that `node:events` can serve them without linking them. */
export const targetAccess: { findListeners?: (target: unknown) => Listeners | undefined } = {};
