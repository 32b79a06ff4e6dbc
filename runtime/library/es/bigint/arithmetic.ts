// @opaque
// What the operators need of bigints.

export { bigAdd, bigNegate, bigSubtract } from "./add.ts";
export { bigAnd, bigNot, bigOr, bigXor } from "./bitwise.ts";
export { bigCompare, bigCompareNumber, bigEquals, bigHash, bigIsZero } from "./compare.ts";
export { bigDivide, bigRemainder } from "./divide.ts";
export { bigToText } from "./format.ts";
export { bigExponentiate, bigMultiply } from "./multiply.ts";
export { textToBigInt } from "./parse.ts";
export { bigShiftLeft, bigShiftRight } from "./shift.ts";
export { bigFromInteger } from "./value.ts";
