// Arrays and typed arrays.

import { hasNamedProperties } from "../../core/property/named.ts";
import {
  arrayElement,
  enumerableKeyCandidates,
  get,
  getOwnProperty,
  hasOwn,
  toText,
} from "../../core/operations.ts";
import { JsView } from "../../es/binary/view.ts";
import { lengthOf } from "../../es/conversions.ts";
import {
  abbreviate,
  addRemainder,
  enterOutline,
  finishOutline,
  Outline,
  plural,
} from "./outline.ts";
import { formatAccessor, listShownKeys } from "./properties.ts";
import { indexSpeltBy } from "./quoting.ts";
import { UNDEFINED_STYLE } from "./styles.ts";
import { formatNested } from "./value.ts";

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

export function formatTypedArray(outline: Outline, array: JsView): string {
  const inspector = outline.inspector;
  const length = array.currentLength();
  startList(outline, outline.title(array.kindName(), "(" + toText(length) + ")") + " ");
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

function addTypedArrayFacts(outline: Outline, array: JsView): void {
  const length = array.currentLength();
  const entries = outline.entries;
  entries.add("[BYTES_PER_ELEMENT]: " + formatNested(outline, 1 << array.shift));
  entries.add("[length]: " + formatNested(outline, length));
  entries.add("[byteLength]: " + formatNested(outline, length << array.shift));
  entries.add("[byteOffset]: " + formatNested(outline, array.isOutOfBounds() ? 0 : array.offset));
  // The elements are there already, so the buffer's bytes are left out.
  const size = formatNested(outline, array.bytes.length);
  entries.add("[buffer]: ArrayBuffer { [byteLength]: " + size + " }");
}
