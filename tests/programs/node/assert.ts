import assert from "node:assert";
import strict from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

Error.stackTraceLimit = 0;
function failure(action) {
  try {
    action();
    return "passes";
  } catch (error) {
    return `${error.code} ${error.operator} ${error.generatedMessage} ${error.message}`;
  }
}
const thrower = (value) => () => {
  throw value;
};
const rows = (changed) => Array.from({ length: 20 }, (_, i) => (i === 12 ? changed : i));
for (const action of [
  () => assert(1),
  () => assert.ok(0, "own message"),
  () => assert.ok(),
  () => assert(rows(0).length < 2),
  () => strict.ok((rows as unknown) === ";)", undefined),
  () => assert(0, null),
  () =>
    assert.strict(
      rows("a first argument that is too long to share a line with the name").length === 0,
    ),
  () => assert.equal(1, "1"),
  () => strict.equal(1, "1"),
  () => strict.equal("a long string of text", "a long string of test"),
  () => strict.equal({}, {}),
  () => strict.equal(1),
  () => strict.notEqual("same", "same"),
  () =>
    strict.deepEqual(
      { list: rows("a"), set: new Set([1]) },
      { list: rows("b"), set: new Set([2]) },
    ),
  () => strict.deepEqual(new TypeError("a"), new TypeError("b"), "own title"),
  () => assert.deepEqual({ a: [1] }, { a: [2] }),
  () => assert.partialDeepStrictEqual({ a: 1, b: [1, 2, 3] }, { b: [3, 1] }),
  () => assert.throws(() => {}, TypeError),
  () => assert.throws(thrower(new RangeError("x")), TypeError),
  () => assert.throws(thrower(new RangeError("xyz")), { name: "Error", message: /y/ }),
  () => assert.throws(thrower("x"), /y/),
  () => assert.throws(thrower(new Error("x")), "x"),
  () => assert.doesNotThrow(thrower(new Error("x"))),
  () => assert.match("abc", /d/),
  () => assert.ifError(new Error("x")),
  () => assert.fail(),
]) {
  console.log(failure(action));
}
await assert.rejects(Promise.reject(new Error("x")), { message: "x" });
await assert.rejects(async () => {}).catch((error) => console.log(error.message));
await assert.doesNotReject(() => 1).catch((error) => console.log(error.message));
const error = new assert.AssertionError({ actual: 1, expected: 2, operator: "<" });
console.log(
  String(error),
  Object.keys(error),
  error instanceof Error,
  strict.strict === assert.strict,
);

// Seeded pairs of values that differ in at most one choice, with a digest of the messages.
let seed = 11;
function below(limit) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}
const tag = Symbol("tag");
class Point {}
function build(depth, choose) {
  const pick = (list) => list[choose(list.length)];
  const inner = () => build(depth - 1, choose);
  const several = (make) => Array.from({ length: choose(4) }, make);
  if (depth === 0 || choose(4) === 0)
    return pick([0, -0, 1, "1", "", NaN, null, undefined, true, 1n, tag]);
  const value = pick([
    () => several(inner),
    () => new Set(several(inner)),
    () => new Map(several(() => [inner(), inner()])),
    () => new Date(pick([0, 1, NaN])),
    () => pick([/a/, /a/g]),
    () => Object(pick([1, "a", -0])),
    () => pick([Uint8Array, Float32Array]).from(several(() => pick([0, -0, NaN]))),
    () => Object.assign(pick([new Point(), Object.create(null)]), { x: inner() }),
    () => ({ a: inner(), [tag]: inner() }),
  ])();
  if (choose(10) === 0) value.self = value;
  return value;
}
let hash = 0;
let equalPairs = 0;
for (let i = 0; i < 120; i++) {
  const choices = [];
  const actual = build(2, (limit) => choices[choices.push(below(limit)) - 1]);
  choices[below(choices.length * 2)] = below(9);
  const expected = build(2, (limit) => (choices.shift() ?? 0) % limit);
  if (isDeepStrictEqual(actual, expected)) equalPairs++;
  for (const check of [assert.deepEqual, assert.deepStrictEqual, assert.partialDeepStrictEqual]) {
    const text = failure(() => check(actual, expected));
    for (let k = 0; k < text.length; k++) hash = (Math.imul(hash, 31) + text.charCodeAt(k)) | 0;
  }
}
console.log(equalPairs, hash);
