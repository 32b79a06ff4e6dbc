import { throwRangeError } from "../../core/errors.ts";
import { globalObject, StringPrototype } from "../../core/intrinsics.ts";
import { get, prototypeFor, toNumber, toObject, toText } from "../../core/operations.ts";
import { stringFromUnit } from "../../core/strings.ts";
import { JsStringWrapper, type JsSymbol } from "../../core/structs.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { lengthOf, toInt32 } from "../conversions.ts";
import { MAX_CODE_POINT } from "../unicode/code-points.ts";

/** @name String */
function constructString(this: unknown, value: unknown): unknown {
  const target = newTarget();
  if (target === undefined && typeof value === "symbol") {
    return "Symbol(" + (cast<JsSymbol>(value).description ?? "") + ")";
  }
  const text = argumentCount() === 0 ? "" : toText(value);
  if (target === undefined) return text;
  return new JsStringWrapper(prototypeFor(target, StringPrototype), text);
}

function toCodePoint(value: unknown): i32 {
  const number = toNumber(value);
  if (!(number >= 0 && number <= MAX_CODE_POINT && number === trunc(number))) {
    throwRangeError("Invalid code point " + toText(number));
  }
  return number | 0;
}

export const StringConstructor = builtinConstructor(constructString, StringPrototype);
defineMembers(globalObject, { String: StringConstructor });
defineMembers(StringConstructor, {
  fromCharCode(first: unknown, ...others: unknown[]): unknown {
    if (argumentCount() === 0) return "";
    const unit = toInt32(first) & 0xffff;
    if (argumentCount() === 1) return stringFromUnit(unit);
    const text = new StringBuilder();
    text.appendUnit(unit);
    for (let i = 0; i < others.length; i++) text.appendUnit(toInt32(others[i]) & 0xffff);
    return text.finish();
  },
  fromCodePoint(first: unknown, ...others: unknown[]): unknown {
    if (argumentCount() === 0) return "";
    const point = toCodePoint(first);
    if (argumentCount() === 1 && point <= 0xffff) return stringFromUnit(point);
    const text = new StringBuilder();
    text.appendCodePoint(point);
    for (let i = 0; i < others.length; i++) text.appendCodePoint(toCodePoint(others[i]));
    return text.finish();
  },
  raw(template: unknown, ...substitutions: unknown[]): unknown {
    const literals = toObject(get(toObject(template), "raw"));
    const count = lengthOf(literals);
    const text = new StringBuilder();
    for (let i = 0; i < count; i++) {
      text.append(toText(get(literals, i)));
      if (i + 1 < count && i < substitutions.length) text.append(toText(substitutions[i]));
    }
    return text.finish();
  },
});
