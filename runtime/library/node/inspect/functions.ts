// Functions and classes.

import { get, getPrototypeOf, hasOwn, toBoolean } from "../../core/operations.ts";
import {
  ASYNC_GENERATOR_KIND,
  ASYNC_KIND,
  CLASS_KIND,
  GENERATOR_KIND,
  JsFunction,
} from "../../core/structs.ts";
import { anyText } from "./names.ts";
import { finishWithBase, Outline } from "./outline.ts";
import { SPECIAL_STYLE } from "./styles.ts";
import { formatValue } from "./value.ts";

export function formatFunction(outline: Outline, callee: JsFunction): string {
  const kind = callee.info.kind;
  const base = kind === CLASS_KIND ? classBase(outline) : functionBase(outline, kindName(kind));
  return finishWithBase(outline, base, SPECIAL_STYLE);
}

function kindName(kind: i32): string {
  if (kind === GENERATOR_KIND) return "GeneratorFunction";
  if (kind === ASYNC_KIND) return "AsyncFunction";
  return kind === ASYNC_GENERATOR_KIND ? "AsyncGeneratorFunction" : "Function";
}

export function tagSuffix(outline: Outline): string {
  const tag = outline.tag;
  return tag === "" || tag === outline.constructorName ? "" : " [" + tag + "]";
}

function functionBase(outline: Outline, kind: string): string {
  const constructorName = outline.constructorName;
  const name = get(outline.object, "name");
  let base = "[" + kind + (constructorName === null ? " (null prototype)" : "");
  if (name === "") base += " (anonymous)]";
  else if (typeof name === "string") base += ": " + name + "]";
  else base += ": " + formatValue(outline.inspector, name, outline.level + 1) + "]";
  if (constructorName !== null && constructorName !== kind) base += " " + constructorName;
  return base + tagSuffix(outline);
}

function classBase(outline: Outline): string {
  const constructorName = outline.constructorName;
  const name = hasOwn(outline.object, "name") ? get(outline.object, "name") : "";
  let base = "[class " + (toBoolean(name) ? anyText(name) : "(anonymous)");
  if (constructorName !== null && constructorName !== "Function") {
    base += " [" + constructorName + "]";
  }
  base += tagSuffix(outline);
  const parent = getPrototypeOf(outline.object);
  if (parent === null) return base + " extends [null prototype]]";
  const parentName = get(parent, "name");
  return base + (toBoolean(parentName) ? " extends " + anyText(parentName) : "") + "]";
}
