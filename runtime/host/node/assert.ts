export { Assert, assert as default, CallTracker, strict } from "../assert/assert.ts";
export { AssertionError } from "../assert/error.ts";
export * from "../assert/exceptions.ts";
export {
  fail,
  equal,
  notEqual,
  deepEqual,
  notDeepEqual,
  deepStrictEqual,
  notDeepStrictEqual,
  strictEqual,
  notStrictEqual,
  partialDeepStrictEqual,
  match,
  doesNotMatch,
  ifError,
  ok,
} from "../assert/values.ts";
