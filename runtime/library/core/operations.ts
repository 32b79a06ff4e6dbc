// @opaque
// JavaScript's generic operations: the functions that the compiler's Operation lists, and of which
// the analysis has a model. A key may be any value; the operation converts it.

export {
  arrayAppend,
  arrayCopy,
  arrayElement,
  arrayIndices,
  arrayPop,
  arrayResize,
  isPlainArray,
  newArray,
} from "./array/plain.ts";
export { apply, constructWith, isConstructor } from "./calls.ts";
export { strictEquals } from "./equality.ts";
export { newError } from "./errors.ts";
export { instanceOf, linkClass, prototypeFor, setFunctionName } from "./functions.ts";
export { copyProperties } from "./property/copy.ts";
export {
  createDataProperty,
  defineOwnProperty,
  initGetter,
  initMethod,
  initProperty,
  initSetter,
  tryDelete,
} from "./property/define.ts";
export {
  get,
  getGlobal,
  getIfEnumerable,
  getIfPresent,
  getEnumerated,
  getListed,
  getOwnProperty,
  getWithReceiver,
  has,
  hasOwn,
  isOwnEnumerable,
  isPristine,
} from "./property/get.ts";
export { enumerableKeyCandidates, ownKeys } from "./property/listing.ts";
export { definePrivate, getPrivate, hasPrivate, setPrivate } from "./property/private-names.ts";
export {
  getPrototypeOf,
  isExtensible,
  tryPreventExtensions,
  trySetPrototypeOf,
} from "./property/prototypes.ts";
export { set, setSloppy, trySet } from "./property/set.ts";
export {
  add,
  bitAnd,
  bitNot,
  bitOr,
  bitXor,
  decrement,
  divide,
  exponentiate,
  increment,
  multiply,
  negate,
  remainder,
  shiftLeft,
  shiftRight,
  shiftRightUnsigned,
  subtract,
} from "./value/arithmetic.ts";
export {
  greaterOrEqual,
  greaterThan,
  lessOrEqual,
  lessThan,
  looseEquals,
} from "./value/comparison.ts";
export {
  newSymbol,
  toBoolean,
  toNumber,
  toNumeric,
  toObject,
  toPropertyKey,
  toText,
  typeOf,
} from "./value/conversions.ts";
export {
  isBigInt,
  isBoolean,
  isCallable,
  isNullish,
  isNumber,
  isObject,
  isString,
  isSymbol,
} from "./value/predicates.ts";
