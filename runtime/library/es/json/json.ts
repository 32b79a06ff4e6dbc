import { globalObject, ObjectPrototype } from "../../core/intrinsics.ts";
import { isCallable, toText } from "../../core/operations.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { parseJson } from "./parse.ts";
import { JsRawJson, newRawJson } from "./raw.ts";
import { parseAndRevive } from "./revive.ts";
import { stringifyJson } from "./stringify.ts";

const JsonObject = builtinObject(ObjectPrototype);

defineMembers(globalObject, { JSON: JsonObject });
defineMembers(JsonObject, {
  parse(source: unknown, reviver: unknown): unknown {
    const text = toText(source);
    return isCallable(reviver) ? parseAndRevive(text, reviver) : parseJson(text, null);
  },
  stringify(value: unknown, replacer: unknown, space: unknown): unknown {
    return stringifyJson(value, replacer, space);
  },
  rawJSON(source: unknown): unknown {
    return newRawJson(toText(source));
  },
  isRawJSON(value: unknown): unknown {
    return value instanceof JsRawJson;
  },
});
defineMembers(JsonObject, { [toStringTagSymbol]: "JSON" }, CONFIGURABLE);
