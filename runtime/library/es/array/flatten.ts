import { getIfPresent, toObject } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { lengthOf, requireCallable, toIntegerOrInfinity } from "../conversions.ts";
import { isArray } from "./is-array.ts";
import { addResult, customSpeciesArray } from "./results.ts";

/** @name flat */
export function arrayFlat(this: unknown, depth?: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  const levels = depth === undefined ? 1 : toIntegerOrInfinity(depth);
  const fresh: JsArray = [];
  const custom = customSpeciesArray(source, 0);
  let count: i53 = 0;
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item === HOLE) continue;
    if (levels > 1) count = addDeeply(fresh, custom, count, item, levels);
    else if (levels === 1) count = addOneLevel(fresh, custom, count, item);
    else addResult(fresh, custom, count++, item);
  }
  return custom === null ? fresh : custom;
}

/** @name flatMap */
export function arrayFlatMap(this: unknown, mapper: unknown, thisArgument?: unknown): unknown {
  const source = toObject(this);
  const length = lengthOf(source);
  requireCallable(mapper);
  const fresh: JsArray = [];
  const custom = customSpeciesArray(source, 0);
  let count: i53 = 0;
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item === HOLE) continue;
    count = addOneLevel(fresh, custom, count, call(mapper, thisArgument, item, i, source));
  }
  return custom === null ? fresh : custom;
}

/** Adds an array's elements, or any other value itself. Gives the next free index. */
function addOneLevel(fresh: JsArray, custom: JsObject | null, at: i53, value: unknown): i53 {
  // The first test is the one that tells the analysis that no array is added whole.
  if (!(value instanceof JsArray) && !isArray(value)) {
    addResult(fresh, custom, at, value);
    return at + 1;
  }
  const source = cast<JsObject>(value);
  const length = lengthOf(source);
  let next: i53 = at;
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) addResult(fresh, custom, next++, item);
  }
  return next;
}

/** @shared */
function addDeeply(
  fresh: JsArray,
  custom: JsObject | null,
  at: i53,
  value: unknown,
  levels: number,
): i53 {
  if (levels < 1 || !isArray(value)) {
    addResult(fresh, custom, at, value);
    return at + 1;
  }
  const source = cast<JsObject>(value);
  const length = lengthOf(source);
  let next: i53 = at;
  for (let i = 0; i < length; i++) {
    const item = getIfPresent(source, i);
    if (item !== HOLE) next = addDeeply(fresh, custom, next, item, levels - 1);
  }
  return next;
}
