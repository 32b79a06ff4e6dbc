// Maps, sets, their iterators, and the weak collections.

import { toText } from "../../core/operations.ts";
import { ITERATE_ENTRIES, ITERATE_KEYS } from "../../es/array/iterator.ts";
import { JsCollectionIterator } from "../../es/collections/iterators.ts";
import { EntryCursor, JsCollection, JsMap } from "../../es/collections/structs.ts";
import { Entries } from "./entries.ts";
import { Brackets, layOut } from "./layout.ts";
import { abbreviate, addRemainder, enterOutline, finishOutline, Outline } from "./outline.ts";
import { SPECIAL_STYLE } from "./styles.ts";
import { formatNested } from "./value.ts";

/** A set's value is its key. */
export function cursorValue(cursor: EntryCursor): unknown {
  const collection = cursor.collection;
  return collection instanceof JsMap ? collection.values[cursor.entry] : cursor.key();
}

/** A cursor over what the iterator has yet to give, or null if it has finished. */
export function remainingEntries(iterator: JsCollectionIterator): EntryCursor | null {
  if (iterator.finished) return null;
  const cursor = new EntryCursor(iterator.cursor.collection);
  cursor.numbering = iterator.cursor.numbering;
  cursor.entry = iterator.cursor.entry;
  return cursor;
}

export function formatCollection(outline: Outline, collection: JsCollection): string {
  const size = collection.size;
  outline.brackets.open = outline.title(collection.kindName(), "(" + toText(size) + ")") + " {";
  if (size === 0 && outline.hasNoProperties()) return outline.brackets.open + "}";
  if (outline.isTooDeep()) return abbreviate(outline);
  enterOutline(outline);
  const cursor = new EntryCursor(collection);
  while (outline.entries.length < outline.inspector.maxArrayLength && cursor.advance()) {
    const value = cursorValue(cursor);
    const key = formatNested(outline, cursor.key());
    outline.entries.add(
      collection instanceof JsMap ? key + " => " + formatNested(outline, value) : key,
    );
  }
  addRemainder(outline, size - outline.entries.length);
  return finishOutline(outline);
}

export function formatCollectionIterator(outline: Outline, iterator: JsCollectionIterator): string {
  if (outline.isTooDeep()) return abbreviate(outline);
  const kind = iterator.cursor.collection.kindName();
  const name = kind + (iterator.kind === ITERATE_ENTRIES ? " Entries" : " Iterator");
  const hasOwnTag = outline.tag !== "" && outline.tag !== kind + " Iterator";
  outline.brackets.open = (hasOwnTag ? "[" + outline.tag + "] [" : "[") + name + "] {";
  enterOutline(outline);
  const cursor = remainingEntries(iterator);
  let hidden: i32 = 0;
  while (cursor !== null && cursor.advance()) {
    if (outline.entries.length >= outline.inspector.maxArrayLength) hidden++;
    else outline.entries.add(formatIterated(outline, cursor, iterator.kind));
  }
  addRemainder(outline, hidden);
  return finishOutline(outline);
}

function formatIterated(outline: Outline, cursor: EntryCursor, kind: i32): string {
  if (kind === ITERATE_KEYS) return formatNested(outline, cursor.key());
  const value = cursorValue(cursor);
  if (kind !== ITERATE_ENTRIES) return formatNested(outline, value);
  const pair = new Entries();
  pair.add(formatNested(outline, cursor.key()));
  pair.add(formatNested(outline, value));
  return layOutPair(outline, pair);
}

/** Two texts in square brackets, one level in from the outline. */
function layOutPair(outline: Outline, pair: Entries): string {
  const inspector = outline.inspector;
  const brackets = new Brackets();
  brackets.open = "[";
  brackets.close = "]";
  const compact = inspector.layout.compact;
  inspector.indent(2);
  const mayShareLine = compact >= 1 && inspector.latestLevel - outline.level < compact;
  const text = layOut(inspector.layout, brackets, pair, mayShareLine);
  inspector.indent(-2);
  return text;
}

export function formatWeakCollection(outline: Outline, kind: string): string {
  if (outline.isTooDeep()) return abbreviate(outline);
  outline.brackets.open = outline.title(kind, "") + " {";
  enterOutline(outline);
  outline.entries.add(outline.inspector.style("<items unknown>", SPECIAL_STYLE));
  return finishOutline(outline);
}
