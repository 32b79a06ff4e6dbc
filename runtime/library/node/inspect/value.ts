// Any value as Node's `util.inspect` shows it. Each special kind is behind an instanceof test, which
// folds away in a program that makes none.

import { RangeErrorPrototype } from "../../core/intrinsics.ts";
import { get, getPrototypeOf, has, isCallable, isObject, toText } from "../../core/operations.ts";
import { substring } from "../../core/strings.ts";
import { JsError, JsObject, JsPrimitiveWrapper, JsStringWrapper } from "../../core/structs.ts";
import { iteratorSymbol } from "../../core/symbols.ts";
import { isArray } from "../../es/array/is-array.ts";
import { JsArrayBuffer } from "../../es/binary/array-buffer.ts";
import { JsDataView } from "../../es/binary/data-view.ts";
import { JsView } from "../../es/binary/view.ts";
import { JsCollectionIterator } from "../../es/collections/iterators.ts";
import { JsCollection } from "../../es/collections/structs.ts";
import { JsDate } from "../../es/date/structs.ts";
import { JsPromise } from "../../es/promise/promise.ts";
import { isProxy, proxyTarget } from "../../es/proxy/structs.ts";
import { JsRegExp } from "../../es/regexp/structs.ts";
import { JsWeakMap, JsWeakSet } from "../../es/weak/structs.ts";
import { JsArguments } from "../../language/arguments.ts";
import { JsModuleNamespace } from "../../language/module-objects.ts";
import { formatArrayBuffer, formatDataView } from "./binary.ts";
import { formatCollection, formatCollectionIterator, formatWeakCollection } from "./collections.ts";
import { formatCustom } from "./custom.ts";
import { formatError } from "./errors.ts";
import { formatFunction } from "./functions.ts";
import { Inspector } from "./inspector.ts";
import { formatArray, formatTypedArray } from "./lists.ts";
import { isErrorLike } from "./names.ts";
import { finishProperties, indexOfObject, Outline, plural } from "./outline.ts";
import { primitiveStyle, primitiveText } from "./primitives.ts";
import { listShownKeys } from "./properties.ts";
import { quote, quoteLines, withDigitSeparators } from "./quoting.ts";
import {
  formatBoxed,
  formatDate,
  formatNamespace,
  formatPromise,
  formatProxy,
  formatRegExp,
} from "./special.ts";
import { SPECIAL_STYLE, STRING_STYLE, stylize } from "./styles.ts";

const LONGEST_UNSPLIT_STRING = 16;
const STACK_OVERFLOW = "Maximum call stack size exceeded";

/** With the default options. @shared */
export function inspectObject(object: JsObject, colors: boolean): string {
  return formatValue(new Inspector(colors), object, 0);
}

/** `level` is how many objects the value is inside. @shared */
export function formatValue(inspector: Inspector, value: unknown, level: i32): string {
  if (!isObject(value)) return formatPrimitive(inspector, value);
  if (!isProxy(value)) return formatObject(inspector, value, value, level);
  const target = proxyTarget(value);
  if (target === null) return inspector.style("<Revoked Proxy>", SPECIAL_STYLE);
  if (inspector.showProxy) return formatProxy(inspector, value, level);
  // Going to the target keeps the handler's traps from running.
  return formatObject(inspector, target, value, level);
}

/** A value that is directly inside the outline's object. @shared */
export function formatNested(outline: Outline, value: unknown): string {
  outline.inspector.indent(2);
  const text = formatValue(outline.inspector, value, outline.level + 1);
  outline.inspector.indent(-2);
  return text;
}

export function formatPrimitive(inspector: Inspector, value: unknown): string {
  if (typeof value === "string") return formatString(inspector, value, inspector.layout.colors);
  return inspector.style(unstyledPrimitive(inspector, value), primitiveStyle(value));
}

export function unstyledPrimitive(inspector: Inspector, value: unknown): string {
  if (typeof value === "string") return formatString(inspector, value, false);
  if (inspector.numericSeparator) {
    if (typeof value === "number") return withDigitSeparators(primitiveText(value));
    if (typeof value === "bigint") return withDigitSeparators(toText(value)) + "n";
  }
  return primitiveText(value);
}

/** @shared */
function formatString(inspector: Inspector, whole: string, colors: boolean): string {
  const layout = inspector.layout;
  const shown = min(whole.length, max(inspector.maxStringLength, 0)) | 0;
  const text = substring(whole, 0, shown);
  const trailer =
    shown < whole.length ? "... " + plural(whole.length - shown, "more character") : "";
  const isLong =
    shown > LONGEST_UNSPLIT_STRING && shown > layout.breakLength - layout.indentation - 4;
  if (isLong && !layout.dense) return quoteLines(text, layout.indentation + 2, colors) + trailer;
  return stylize(quote(text), STRING_STYLE, colors) + trailer;
}

/** @shared */
function formatObject(
  inspector: Inspector,
  object: JsObject,
  receiver: JsObject,
  level: i32,
): string {
  const custom = inspector.customInspect ? formatCustom(inspector, object, receiver, level) : null;
  if (custom !== null) return custom;
  if (indexOfObject(inspector.ancestors, object) >= 0) return formatCircular(inspector, object);
  const outline = new Outline(inspector, object, level);
  const indentation = inspector.layout.indentation;
  const ancestorCount = inspector.ancestors.length;
  try {
    return formatByKind(outline, object);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    inspector.layout.indentation = indentation;
    while (inspector.ancestors.length > ancestorCount) inspector.ancestors.pop();
    const reason = ": Inspection interrupted prematurely. " + STACK_OVERFLOW + ".]";
    return inspector.style("[" + outline.title("Object", "") + reason, SPECIAL_STYLE);
  }
}

function isStackOverflow(error: unknown): boolean {
  if (!(error instanceof JsError) || getPrototypeOf(error) !== RangeErrorPrototype) return false;
  return get(error, "message") === STACK_OVERFLOW;
}

function formatCircular(inspector: Inspector, object: JsObject): string {
  if (indexOfObject(inspector.circular, object) < 0) inspector.circular.push(object);
  const number = indexOfObject(inspector.circular, object) + 1;
  return inspector.style("[Circular *" + toText(number) + "]", SPECIAL_STYLE);
}

/** One that has lost its iterator along with its prototype is shown as an ordinary object. */
function isShownAsIterable(outline: Outline): boolean {
  return outline.constructorName === null || has(outline.object, iteratorSymbol);
}

function formatByKind(outline: Outline, object: JsObject): string {
  if (isArray(object) && isShownAsIterable(outline)) return formatArray(outline);
  if (object instanceof JsView && isShownAsIterable(outline)) {
    return formatTypedArray(outline, object);
  }
  if (object instanceof JsModuleNamespace) return formatNamespace(outline);
  listShownKeys(outline, object instanceof JsStringWrapper ? object.value.length : 0);
  if (object instanceof JsCollection && isShownAsIterable(outline)) {
    return formatCollection(outline, object);
  }
  if (object instanceof JsCollectionIterator) return formatCollectionIterator(outline, object);
  if (isCallable(object)) return formatFunction(outline, object);
  if (outline.constructorName !== "Object") return formatInstance(outline, object);
  if (object instanceof JsArguments) return formatOrdinary(outline, "[Arguments] ");
  return formatOrdinary(outline, outline.tag === "" ? "" : outline.title("Object", "") + " ");
}

function formatInstance(outline: Outline, object: JsObject): string {
  if (object instanceof JsRegExp) return formatRegExp(outline, object);
  if (object instanceof JsDate) return formatDate(outline, object);
  if (isErrorLike(object)) return formatError(outline);
  if (object instanceof JsArrayBuffer) return formatArrayBuffer(outline, object);
  if (object instanceof JsDataView) return formatDataView(outline, object);
  if (object instanceof JsPromise) return formatPromise(outline, object);
  if (object instanceof JsWeakSet) return formatWeakCollection(outline, "WeakSet");
  if (object instanceof JsWeakMap) return formatWeakCollection(outline, "WeakMap");
  if (object instanceof JsStringWrapper) return formatBoxed(outline, object.value);
  if (object instanceof JsPrimitiveWrapper) return formatBoxed(outline, object.value);
  return formatOrdinary(outline, outline.title("Object", "") + " ");
}

function formatOrdinary(outline: Outline, title: string): string {
  outline.brackets.open = title + "{";
  return finishProperties(outline, title + "{}");
}
