// Arrays and typed arrays.

import { hasNamedProperties } from "../../core/property/named.ts";
import {
  arrayElement,
  enumerableKeyCandidates,
  get,
  getOwnProperty,
  hasOwn,
} from "../../core/operations.ts";
import { JsObject, JsTypedArray } from "../../core/structs.ts";
import { toText } from "../../core/operations.ts";
import { lengthOf } from "../../es/conversions.ts";
import { formatBufferSize } from "./binary.ts";
import { abbreviate, addRemainder, enterOutline, finishOutline, Outline, plural } from "./outline.ts";
import { formatAccessor, listShownKeys } from "./properties.ts";
import { indexSpeltBy } from "./quoting.ts";
import { UNDEFINED_STYLE } from "./styles.ts";
import { formatNested } from "./value.ts";

const TYPED_ARRAY_FACTS = slotsOf<string>([
  "BYTES_PER_ELEMENT",
  "length",
  "byteLength",
  "byteOffset",
]);

function startList(outline: Outline, title: string): void {
  outline.isList = true;
  outline.brackets.open = title + "[";
  outline.brackets.close = "]";
  // Listing the keys spells out every index, which a long list with nothing else is spared.
  if (outline.inspector.showHidden || hasNamedProperties(outline.object)) {
    listShownKeys(outline, 0xffffffff);
  }
}

export function formatArray(outline: Outline): string {
  const length = lengthOf(outline.object);
  const isPlain = outline.constructorName === "Array" && outline.tag === "";
  startList(outline, isPlain ? "" : outline.title("Array", "(" + toText(length) + ")") + " ");
  if (length === 0 && outline.hasNoProperties()) return outline.brackets.open + "]";
  if (outline.isTooDeep()) return abbreviate(outline);
  enterOutline(outline);
  const limit = outline.inspector.maxArrayLength;
  let index: i53 = 0;
  while (index < length && index < limit && hasOwn(outline.object, index)) {
    addElement(outline, index++);
  }
  if (index < length && index < limit) index = addSparseElements(outline, index, length);
  addRemainder(outline, length - index);
  return finishOutline(outline);
}

function addElement(outline: Outline, index: i53): void {
  const property = getOwnProperty(outline.object, index);
  if (property === null) outline.entries.add(formatNested(outline, get(outline.object, index)));
  else if (property.value === HOLE) outline.entries.add(formatAccessor(outline, property));
  else outline.entries.add(formatNested(outline, property.value));
}

function addHoles(outline: Outline, count: i53): void {
  const text = "<" + plural(count, "empty item") + ">";
  outline.entries.add(outline.inspector.style(text, UNDEFINED_STYLE));
}

/** Goes by the keys, as the length may be huge. Gives the first index that it did not show. */
function addSparseElements(outline: Outline, start: i53, length: i53): i53 {
  const entries = outline.entries;
  const limit = min(outline.inspector.maxArrayLength, length);
  const keys = enumerableKeyCandidates(outline.object, false);
  let next: i53 = start;
  for (let i = 0; i < keys.length && entries.length < limit; i++) {
    const index = indexSpeltBy(cast<string>(arrayElement(keys, i)));
    if (index < next) continue;
    if (index > next) addHoles(outline, index - next);
    next = index;
    if (entries.length < limit) addElement(outline, next++);
  }
  if (entries.length >= limit || next >= length) return next;
  addHoles(outline, length - next);
  return length;
}

export function formatTypedArray(outline: Outline, array: JsTypedArray): string {
  const inspector = outline.inspector;
  const length = array.currentLength();
  startList(outline, outline.title(typedArrayName(array), "(" + toText(length) + ")") + " ");
  if (length === 0 && outline.keys.length === 0 && !inspector.showHidden) {
    return outline.brackets.open + "]";
  }
  if (outline.isTooDeep()) return abbreviate(outline);
  enterOutline(outline);
  let index: i32 = 0;
  for (; index < length && index < inspector.maxArrayLength; index++) {
    outline.entries.add(formatNested(outline, array.readElement(index)));
  }
  addRemainder(outline, length - index);
  if (inspector.showHidden) addTypedArrayFacts(outline, array);
  return finishOutline(outline);
}

function addTypedArrayFacts(outline: Outline, array: JsObject): void {
  for (let i = 0; i < TYPED_ARRAY_FACTS.length; i++) {
    const name = TYPED_ARRAY_FACTS[i];
    outline.entries.add("[" + name + "]: " + formatNested(outline, get(array, name)));
  }
  outline.entries.add("[buffer]: " + formatBufferSize(outline, get(array, "buffer")));
}
