// One object on its way to text. The code for its kind sets the brackets and lists its contents
// between `enterOutline` and `finishOutline`, which adds the properties.

import { arrayAppend, arrayElement, get, isCallable, toText } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { arraySort } from "../../es/array/sort.ts";
import { integerToText } from "../../es/number/format.ts";
import { List } from "../../support/list.ts";
import { Entries } from "./entries.ts";
import { Inspector } from "./inspector.ts";
import { Brackets, groupInColumns, layOut } from "./layout.ts";
import { constructorNameOf, formatTitle, tagOf } from "./names.ts";
import { formatProperty, inheritedProperties } from "./properties.ts";
import { SPECIAL_STYLE } from "./styles.ts";

const MOST_UNGROUPED = 6;

export class Outline {
  inspector: Inspector;
  object: JsObject;
  /** How many objects it is inside. */
  level: i32;
  constructorName: string | null;
  tag: string;
  /** With `showHidden`, what it inherits from the program's own prototypes. */
  inherited: Entries = new Entries();
  /** The properties to list after the contents. */
  keys: JsArray = [];
  brackets: Brackets = new Brackets();
  entries: Entries = new Entries();
  /** An array or a typed array, whose entries may be set in columns. */
  isList: boolean = false;

  constructor(inspector: Inspector, object: JsObject, level: i32) {
    this.inspector = inspector;
    this.object = object;
    this.level = level;
    this.constructorName = constructorNameOf(inspector, object, level);
    if (inspector.showHidden && level <= inspector.depth) inheritedProperties(this);
    this.tag = tagOf(inspector, object);
  }

  title(kind: string, size: string): string {
    return formatTitle(this.constructorName, this.tag, kind, size);
  }

  hasNoProperties(): boolean {
    return this.keys.length === 0 && this.inherited.length === 0;
  }

  isTooDeep(): boolean {
    return this.level > this.inspector.depth;
  }
}

export function indexOfObject(objects: List<JsObject>, object: JsObject): i32 {
  for (let i = 0; i < objects.length; i++) if (objects.get(i) === object) return i;
  return -1;
}

export function plural(count: number, noun: string): string {
  return toText(count) + " " + noun + (count === 1 ? "" : "s");
}

export function addRemainder(outline: Outline, count: number): void {
  if (count > 0) outline.entries.add("... " + plural(count, "more item"));
}

/** What stands for an object that is too deep to show. @shared */
export function abbreviate(outline: Outline): string {
  const title = outline.title("Object", "");
  const text = outline.constructorName === null ? title : "[" + title + "]";
  return outline.inspector.style(text, SPECIAL_STYLE);
}

/** @shared */
export function enterOutline(outline: Outline): void {
  outline.inspector.ancestors.push(outline.object);
  outline.inspector.latestLevel = outline.level;
}

/** @shared */
export function finishOutline(outline: Outline): string {
  const inspector = outline.inspector;
  const entries = outline.entries;
  const contents = entries.length;
  for (let i = 0; i < outline.keys.length; i++) {
    entries.add(formatProperty(outline, outline.object, arrayElement(outline.keys, i)));
  }
  entries.addAll(outline.inherited);
  inspector.ancestors.pop();
  markIfCircular(outline);
  if (inspector.sorted !== false)
    sortEntries(entries, outline.isList ? contents : 0, inspector.sorted);
  const text = arrange(outline);
  inspector.countText(outline.level, text.length);
  return text;
}

/** For an object with no contents but its properties. `bare` is its text if it has none. @shared */
export function finishProperties(outline: Outline, bare: string): string {
  if (outline.hasNoProperties()) return bare;
  if (outline.isTooDeep()) return abbreviate(outline);
  enterOutline(outline);
  return finishOutline(outline);
}

/** For an object that is named by a text, with its properties in braces after that. */
export function finishWithBase(outline: Outline, base: string, style: i32): string {
  outline.brackets.base = base;
  return finishProperties(outline, outline.inspector.style(base, style));
}

function sortEntries(entries: Entries, start: i32, order: unknown): void {
  if (!isCallable(order)) {
    entries.sortFrom(start);
    return;
  }
  const texts: JsArray = [];
  for (let i = start; i < entries.length; i++) arrayAppend(texts, entries.at(i));
  call(arraySort, texts, order);
  entries.length = start;
  for (let i = 0; i < texts.length; i++) entries.add(toText(arrayElement(texts, i)));
}

function markIfCircular(outline: Outline): void {
  const inspector = outline.inspector;
  const index = indexOfObject(inspector.circular, outline.object);
  if (index < 0) return;
  const mark = inspector.style("<ref *" + integerToText(index + 1) + ">", SPECIAL_STYLE);
  const brackets = outline.brackets;
  if (inspector.layout.dense) brackets.open = mark + " " + brackets.open;
  else brackets.base = brackets.base === "" ? mark : mark + " " + brackets.base;
}

function holdsOnlyNumbers(list: JsObject, count: i32): boolean {
  for (let i = 0; i < count; i++) {
    const element = get(list, i);
    if (typeof element !== "number" && typeof element !== "bigint") return false;
  }
  return true;
}

function arrange(outline: Outline): string {
  const inspector = outline.inspector;
  const layout = inspector.layout;
  const count = outline.entries.length;
  const isCompact = !layout.dense && layout.compact >= 1;
  let lines = outline.entries;
  if (isCompact && outline.isList && count > MOST_UNGROUPED) {
    const grouped = inspector.maxArrayLength < count ? count - 1 : count;
    lines = groupInColumns(layout, lines, grouped, holdsOnlyNumbers(outline.object, count));
  }
  const isShallow = inspector.latestLevel - outline.level < layout.compact;
  return layOut(layout, outline.brackets, lines, isCompact && isShallow && lines.length === count);
}
