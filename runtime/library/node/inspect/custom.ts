// Objects that print themselves, with a method under Symbol.for("nodejs.util.inspect.custom").

import { get, getOwnProperty, isCallable, isObject, toText } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { customInspectSymbol } from "../../es/symbol/constructor.ts";
import { indentLines, spaces } from "../../support/text.ts";
import { inspectFunction } from "./inspect.ts";
import { Inspector } from "./inspector.ts";
import { styleNamed, stylize } from "./styles.ts";
import { formatValue } from "./value.ts";

/** Null if the object leaves it to us. `receiver` is the object, or a proxy of it. */
export function formatCustom(
  inspector: Inspector,
  object: JsObject,
  receiver: JsObject,
  level: i32,
): string | null {
  const method = get(object, customInspectSymbol);
  if (!isCallable(method) || method === inspectFunction || isClassPrototype(object)) return null;
  const depth = inspector.depth === Infinity ? null : inspector.depth - level;
  const result = call(method, receiver, depth, optionsOf(inspector), inspectFunction);
  if (result === receiver) return null;
  if (typeof result !== "string") return formatValue(inspector, result, level);
  return indentLines(result, spaces(inspector.layout.indentation));
}

/** Such an object holds the method for its instances, and is not one of them. */
function isClassPrototype(object: JsObject): boolean {
  const property = getOwnProperty(object, "constructor");
  return (
    property !== null && isObject(property.value) && get(property.value, "prototype") === object
  );
}

function stylizeWithColor(this: unknown, text: unknown, style: unknown): unknown {
  return stylize(toText(text), styleNamed(toText(style)), true);
}

function stylizeNoColor(this: unknown, text: unknown): unknown {
  return text;
}

function gettersOption(inspector: Inspector): unknown {
  if (inspector.callsLoneGetters === inspector.callsPairedGetters) {
    return inspector.callsLoneGetters;
  }
  return inspector.callsLoneGetters ? "get" : "set";
}

function optionsOf(inspector: Inspector): JsObject {
  const layout = inspector.layout;
  return objectLiteral({
    stylize: layout.colors ? stylizeWithColor : stylizeNoColor,
    showHidden: inspector.showHidden,
    depth: inspector.depth === Infinity ? null : inspector.depth,
    colors: layout.colors,
    customInspect: inspector.customInspect,
    showProxy: inspector.showProxy,
    maxArrayLength: inspector.maxArrayLength,
    maxStringLength: inspector.maxStringLength,
    breakLength: layout.breakLength,
    compact: layout.dense ? true : layout.compact === 0 ? false : layout.compact,
    sorted: inspector.sorted,
    getters: gettersOption(inspector),
    numericSeparator: inspector.numericSeparator,
  });
}
