// Dates, regular expressions, boxed primitives, promises, proxies and module namespaces.

import { arrayElement, get, ownKeys } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { JsDate } from "../../es/date/structs.ts";
import { formatIsoDate } from "../../es/date/format.ts";
import { JsPromise } from "../../es/promise/promise.ts";
import { proxyState } from "../../es/proxy/structs.ts";
import { escapePatternSource } from "../../es/regexp/escape.ts";
import { regExpFlagsToText } from "../../es/regexp/flags.ts";
import { JsRegExp } from "../../es/regexp/structs.ts";
import { Entries } from "./entries.ts";
import { tagSuffix } from "./functions.ts";
import { Inspector } from "./inspector.ts";
import { Brackets, layOut } from "./layout.ts";
import { formatTitle } from "./names.ts";
import { abbreviate, enterOutline, finishOutline, finishWithBase, Outline } from "./outline.ts";
import { primitiveStyle } from "./primitives.ts";
import { formatKey } from "./properties.ts";
import { DATE_STYLE, REGEXP_STYLE, SPECIAL_STYLE } from "./styles.ts";
import { formatNested, formatValue, unstyledPrimitive } from "./value.ts";

/** The title is left out where it is the obvious one. */
function titled(outline: Outline, kind: string, text: string): string {
  const title = outline.title(kind, "");
  return title === kind ? text : title + " " + text;
}

export function formatDate(outline: Outline, date: JsDate): string {
  const text = date.time === date.time ? formatIsoDate(date.time) : "Invalid Date";
  return finishWithBase(outline, titled(outline, "Date", text), DATE_STYLE);
}

export function formatRegExp(outline: Outline, regExp: JsRegExp): string {
  const source = escapePatternSource(regExp.compiled.source);
  const literal = "/" + source + "/" + regExpFlagsToText(regExp.compiled.flags);
  const base = titled(outline, "RegExp", literal);
  if (outline.isTooDeep()) return outline.inspector.style(base, REGEXP_STYLE);
  return finishWithBase(outline, base, REGEXP_STYLE);
}

export function boxedKind(value: unknown): string {
  if (typeof value === "string") return "String";
  if (typeof value === "number") return "Number";
  if (typeof value === "boolean") return "Boolean";
  return typeof value === "bigint" ? "BigInt" : "Symbol";
}

export function formatBoxed(outline: Outline, value: unknown): string {
  const kind = boxedKind(value);
  const name = outline.constructorName;
  const subclass = name === kind ? "" : " (" + (name === null ? "null prototype" : name) + ")";
  const base = "[" + kind + subclass + ": " + unstyledPrimitive(outline.inspector, value) + "]";
  return finishWithBase(outline, base + tagSuffix(outline), primitiveStyle(value));
}

export function formatPromise(outline: Outline, promise: JsPromise): string {
  if (outline.isTooDeep()) return abbreviate(outline);
  outline.brackets.open = outline.title("Promise", "") + " {";
  enterOutline(outline);
  outline.entries.add(outcomeText(outline, promise));
  return finishOutline(outline);
}

function outcomeText(outline: Outline, promise: JsPromise): string {
  const inspector = outline.inspector;
  if (promise.fulfilled) return formatNested(outline, promise.value);
  if (!promise.rejected) return inspector.style("<pending>", SPECIAL_STYLE);
  return inspector.style("<rejected>", SPECIAL_STYLE) + " " + formatNested(outline, promise.reason);
}

/** With `showProxy`: its target and its handler. */
export function formatProxy(inspector: Inspector, proxy: JsObject, level: i32): string {
  if (level > inspector.depth) return inspector.style("Proxy [Array]", SPECIAL_STYLE);
  const state = proxyState(proxy);
  const parts = new Entries();
  inspector.indent(2);
  parts.add(formatValue(inspector, state.target, level + 1));
  parts.add(formatValue(inspector, state.handler, level + 1));
  inspector.indent(-2);
  const brackets = new Brackets();
  brackets.open = "Proxy [";
  brackets.close = "]";
  const compact = inspector.layout.compact;
  const mayShareLine = compact >= 1 && inspector.latestLevel - level < compact;
  return layOut(inspector.layout, brackets, parts, mayShareLine);
}

export function formatNamespace(outline: Outline): string {
  if (outline.isTooDeep()) return abbreviate(outline);
  const inspector = outline.inspector;
  outline.brackets.open = formatTitle(null, outline.tag, "Module", "") + " {";
  enterOutline(outline);
  const keys = ownKeys(outline.object);
  for (let i = 0; i < keys.length; i++) {
    const key = arrayElement(keys, i);
    const isExport = typeof key === "string";
    if (!isExport && !inspector.showHidden) continue;
    outline.entries.add(formatKey(inspector, key, isExport) + ": " + bindingText(outline, key));
  }
  return finishOutline(outline);
}

function bindingText(outline: Outline, key: unknown): string {
  let value: unknown;
  try {
    value = get(outline.object, key);
  } catch {
    return outline.inspector.style("<uninitialized>", SPECIAL_STYLE);
  }
  return formatNested(outline, value);
}
