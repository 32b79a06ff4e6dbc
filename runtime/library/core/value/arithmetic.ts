// @opaque
// The arithmetic and bitwise operators. Each deals with numbers first; otherwise it converts both
// operands, the left one first, and does whichever of its two forms applies.

import {
  bigAdd,
  bigAnd,
  bigDivide,
  bigExponentiate,
  bigFromInteger,
  bigMultiply,
  bigNegate,
  bigNot,
  bigOr,
  bigRemainder,
  bigShiftLeft,
  bigShiftRight,
  bigSubtract,
  bigXor,
} from "../../es/bigint/arithmetic.ts";
import { throwTypeError } from "../errors.ts";
import { concat } from "../strings.ts";
import { primitiveOf, primitiveToText, toNumeric } from "./conversions.ts";

/** @inline */
function asNumberOperand(numeric: unknown): number {
  if (typeof numeric === "bigint") throwMixedOperands();
  return cast<number>(numeric);
}

function throwMixedOperands(): never {
  throwTypeError("Cannot mix BigInt and other types, use explicit conversions");
}

export function add(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a + b;
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (typeof a === "string" && typeof b === "string") return concat(a, b);
  return addMixed(a, b);
}

function addMixed(left: unknown, right: unknown): unknown {
  const a = primitiveOf(left, "default");
  const b = primitiveOf(right, "default");
  if (typeof a === "string" || typeof b === "string") {
    return concat(primitiveToText(a), primitiveToText(b));
  }
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigAdd(x, y);
  return asNumberOperand(x) + asNumberOperand(y);
}

export function subtract(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a - b;
  if (typeof a === "number" && typeof b === "number") return a - b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigSubtract(x, y);
  return asNumberOperand(x) - asNumberOperand(y);
}

export function multiply(a: unknown, b: unknown): unknown {
  if (typeof a === "number" && typeof b === "number") return a * b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigMultiply(x, y);
  return asNumberOperand(x) * asNumberOperand(y);
}

export function divide(a: unknown, b: unknown): unknown {
  if (typeof a === "number" && typeof b === "number") return a / b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigDivide(x, y);
  return asNumberOperand(x) / asNumberOperand(y);
}

export function remainder(a: unknown, b: unknown): unknown {
  if (typeof a === "number" && typeof b === "number") return a % b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigRemainder(x, y);
  return asNumberOperand(x) % asNumberOperand(y);
}

export function exponentiate(a: unknown, b: unknown): unknown {
  if (typeof a === "number" && typeof b === "number") return pow(a, b);
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigExponentiate(x, y);
  return pow(asNumberOperand(x), asNumberOperand(y));
}

export function bitAnd(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a & b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigAnd(x, y);
  return asNumberOperand(x) & asNumberOperand(y);
}

export function bitOr(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a | b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigOr(x, y);
  return asNumberOperand(x) | asNumberOperand(y);
}

export function bitXor(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a ^ b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigXor(x, y);
  return asNumberOperand(x) ^ asNumberOperand(y);
}

export function shiftLeft(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a << b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigShiftLeft(x, y);
  return asNumberOperand(x) << asNumberOperand(y);
}

export function shiftRight(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a >> b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") return bigShiftRight(x, y);
  return asNumberOperand(x) >> asNumberOperand(y);
}

export function shiftRightUnsigned(a: unknown, b: unknown): unknown {
  if (isInt32(a) && isInt32(b)) return a >>> b;
  const x = toNumeric(a);
  const y = toNumeric(b);
  if (typeof x === "bigint" && typeof y === "bigint") {
    throwTypeError("BigInts have no unsigned right shift, use >> instead");
  }
  return asNumberOperand(x) >>> asNumberOperand(y);
}

export function negate(value: unknown): unknown {
  const numeric = toNumeric(value);
  return typeof numeric === "bigint" ? bigNegate(numeric) : -cast<number>(numeric);
}

export function bitNot(value: unknown): unknown {
  const numeric = toNumeric(value);
  return typeof numeric === "bigint" ? bigNot(numeric) : ~cast<number>(numeric);
}

export function increment(numeric: unknown): unknown {
  if (isInt32(numeric)) return numeric + 1;
  if (typeof numeric === "bigint") return bigAdd(numeric, bigFromInteger(1));
  return cast<number>(numeric) + 1;
}

export function decrement(numeric: unknown): unknown {
  if (isInt32(numeric)) return numeric - 1;
  if (typeof numeric === "bigint") return bigSubtract(numeric, bigFromInteger(1));
  return cast<number>(numeric) - 1;
}
