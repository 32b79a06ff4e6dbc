// @opaque
// What the rest of the library may ask of a string.

export { compareStrings, stringIndexOf, stringsEqual } from "./string/compare.ts";
export { codeUnitAt, stringFromBytes, stringFromUnit, substring } from "./string/flat.ts";
export { hashString } from "./string/hash.ts";
export { intern, isSameKey } from "./string/intern.ts";
export { concat, flatten } from "./string/ropes.ts";
