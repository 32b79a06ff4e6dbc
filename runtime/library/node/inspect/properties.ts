// Which of an object's properties are shown, and how.

import {
  arrayAppend,
  arrayElement,
  enumerableKeyCandidates,
  get,
  getOwnProperty,
  getPrototypeOf,
  hasOwn,
  isCallable,
  isObject,
  isOwnEnumerable,
  ownKeys,
} from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { symbolText } from "../../es/symbol/fields.ts";
import { Descriptor, ENUMERABLE } from "../../support/descriptor.ts";
import { spaces } from "../../support/text.ts";
import { Inspector } from "./inspector.ts";
import { isBuiltinPrototype } from "./names.ts";
import { Outline } from "./outline.ts";
import { escapeText, indexSpeltBy, isBareKey, quote } from "./quoting.ts";
import { INHERITED_STYLE, SPECIAL_STYLE, STRING_STYLE, visibleWidth } from "./styles.ts";
import { formatNested, formatValue } from "./value.ts";

const MOST_PROTOTYPES_SHOWN = 3;

/** Fills `keys`, leaving out the indices below `skippedIndices`. @shared */
export function listShownKeys(outline: Outline, skippedIndices: i53): void {
  const object = outline.object;
  const showHidden = outline.inspector.showHidden;
  const keys = showHidden ? ownKeys(object) : enumerableKeyCandidates(object, true);
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    const index = typeof key === "string" && skippedIndices > 0 ? indexSpeltBy(key) : -1;
    if (index >= 0 && index < skippedIndices) continue;
    if (showHidden || isOwnEnumerable(object, key)) arrayAppend(outline.keys, key);
  }
}

export function includesKey(keys: JsArray, key: unknown): boolean {
  for (let i = 0; i < keys.length; i++) if (arrayElement(keys, i) === key) return true;
  return false;
}

/** Lists what the object inherits from the program's own prototypes, other than methods. */
export function inheritedProperties(outline: Outline): void {
  const seen: JsArray = ["constructor"];
  let holder = getPrototypeOf(outline.object);
  for (
    let i = 0;
    i < MOST_PROTOTYPES_SHOWN && holder !== null && !isBuiltinPrototype(holder);
    i++
  ) {
    const keys = ownKeys(holder);
    for (let k = 0; k < keys.length; k++) {
      const key = arrayElement(keys, k);
      if (hasOwn(outline.object, key) || includesKey(seen, key)) continue;
      arrayAppend(seen, key);
      addInherited(outline, holder, key);
    }
    holder = getPrototypeOf(holder);
  }
}

function addInherited(outline: Outline, holder: JsObject, key: unknown): void {
  const property = getOwnProperty(holder, key);
  if (property === null) return;
  // Only what passes this test goes on, so the analysis does not follow every method of every prototype.
  const value = property.value;
  if (typeof value === "function") return;
  const inspector = outline.inspector;
  inspector.ancestors.push(outline.object);
  outline.inherited.add(
    inspector.style(formatEntry(outline, key, property, value), INHERITED_STYLE),
  );
  inspector.ancestors.pop();
}

export function formatKey(inspector: Inspector, key: unknown, enumerable: boolean): string {
  let text: string;
  if (typeof key === "symbol")
    text = inspector.style(escapeText(symbolText(key), true), STRING_STYLE);
  else if (key === "__proto__") return "['__proto__']";
  else if (isBareKey(cast<string>(key))) text = cast<string>(key);
  else text = inspector.style(quote(cast<string>(key)), STRING_STYLE);
  return enumerable ? text : "[" + text + "]";
}

/** As in `key: value`. A key that the holder lacks is read through its prototypes. @shared */
export function formatProperty(outline: Outline, holder: JsObject, key: unknown): string {
  const property = getOwnProperty(holder, key);
  const value = property === null ? inheritedValue(holder, key) : property.value;
  return formatEntry(outline, key, property, value);
}

/** @shared */
function formatEntry(
  outline: Outline,
  key: unknown,
  property: Descriptor | null,
  value: unknown,
): string {
  const inspector = outline.inspector;
  const enumerable = property === null || (property.attributes & ENUMERABLE) !== 0;
  const label = formatKey(inspector, key, enumerable) + ":";
  if (property !== null && value === HOLE) {
    return label + " " + formatAccessor(outline, property);
  }
  if (!inspector.layout.dense || outline.isList) return label + " " + formatNested(outline, value);
  return label + formatDensely(outline, value);
}

/** Only an error's `cause` is shown without having been listed. */
function inheritedValue(holder: JsObject, key: unknown): unknown {
  return key === "cause" ? get(holder, "cause") : undefined;
}

/** With `compact: true`, a long value starts on a line of its own. */
function formatDensely(outline: Outline, value: unknown): string {
  const layout = outline.inspector.layout;
  layout.indentation += 3;
  const text = formatValue(outline.inspector, value, outline.level + 1);
  const isLong = visibleWidth(text, layout.colors) > layout.breakLength;
  const gap = isLong ? "\n" + spaces(layout.indentation) : " ";
  layout.indentation -= 3;
  return gap + text;
}

/** @shared */
export function formatAccessor(outline: Outline, property: Descriptor): string {
  const inspector = outline.inspector;
  const hasSetter = isCallable(property.setter);
  if (!isCallable(property.getter)) {
    return hasSetter
      ? inspector.style("[Setter]", SPECIAL_STYLE)
      : formatNested(outline, undefined);
  }
  const kind = hasSetter ? "[Getter/Setter" : "[Getter";
  const calls = hasSetter ? inspector.callsPairedGetters : inspector.callsLoneGetters;
  if (!calls) return inspector.style(kind + "]", SPECIAL_STYLE);
  let shown: string;
  try {
    const value = call(property.getter, outline.object);
    shown = formatNested(outline, value);
    if (isObject(value)) return inspector.style(kind + "]", SPECIAL_STYLE) + " " + shown;
  } catch (error) {
    shown = "<Inspection threw (" + formatNested(outline, error) + ")>";
  }
  const close = inspector.style("]", SPECIAL_STYLE);
  return inspector.style(kind + ":", SPECIAL_STYLE) + " " + shown + close;
}
