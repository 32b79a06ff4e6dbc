// @opaque
// What is remembered of the shapes of RegExp objects and of their results.

import { Replay } from "../../core/property/replay.ts";
import type { NamedGroup } from "./syntax/group-names.ts";

let ofLastIndex: Replay | null = null;

/** @inline */
export function lastIndexReplay(): Replay {
  return (ofLastIndex ??= new Replay());
}

/** @inline */
export function groupsReplay(first: NamedGroup): Replay {
  return (first.replay ??= new Replay());
}
