// The array that `exec` returns.

import { arrayAppend, arrayElement, createDataProperty, newArray } from "../../core/operations.ts";
import { fillReplayed, recordReplay, tryReplay } from "../../core/property/replay.ts";
import { type JsArray, JsObject } from "../../core/structs.ts";
import type { Captures } from "./matches.ts";
import { groupsReplay } from "./replays.ts";
import type { NamedGroup } from "./syntax/group-names.ts";

/** @inline */
export function captureValue(match: Captures, group: i32): unknown {
  return match.start(group) < 0 ? undefined : match.text(group);
}

export function matchResult(match: Captures, withIndices: boolean): JsArray {
  const result = newArray(0);
  arrayAppend(result, match.text(0));
  for (let group = 1; group <= match.groupCount; group++) {
    arrayAppend(result, captureValue(match, group));
  }
  createDataProperty(result, "index", match.start(0));
  createDataProperty(result, "input", match.subject);
  createDataProperty(result, "groups", groupsObject(match, result));
  if (withIndices) createDataProperty(result, "indices", indicesArray(match));
  return result;
}

/** The items of `byNumber` under their groups' names, or undefined if no group has a name. */
export function groupsObject(match: Captures, byNumber: JsArray): unknown {
  const names = match.names;
  if (names === null) return undefined;
  const groups = new JsObject(null);
  const isShaped = tryReplay(groupsReplay(names), groups);
  let count: i32 = 0;
  for (let named: NamedGroup | null = names; named !== null; named = named.next) {
    const value = arrayElement(byNumber, named.group);
    if (isShaped) fillReplayed(groups, count, value);
    else if (!named.repeated || match.start(named.group) >= 0)
      createDataProperty(groups, named.name, value);
    count++;
  }
  // With a repeated name there are fewer properties than this, and nothing is recorded.
  if (!isShaped) recordReplay(groupsReplay(names), groups, count);
  return groups;
}

/** @shared */
function indicesArray(match: Captures): JsArray {
  const indices = newArray(0);
  for (let group = 0; group <= match.groupCount; group++) {
    const start = match.start(group);
    arrayAppend(indices, start < 0 ? undefined : [start, match.end(group)]);
  }
  createDataProperty(indices, "groups", groupsObject(match, indices));
  return indices;
}
