// Input that is too deep or too long ends in a result or an error that can be caught.

const DEPTH = 100_000;
const LONGEST = 2 ** 32 - 1;

function nest(wrap) {
  let value = 1;
  for (let i = 0; i < DEPTH; i++) value = wrap(value);
  return value;
}

function depthOf(value) {
  let depth = 0;
  for (let inner = value; typeof inner === "object"; inner = inner[0] ?? inner.a) depth++;
  return depth;
}

function longest() {
  const array = new Array(LONGEST);
  array[5] = "near";
  array[LONGEST - 1] = "far";
  return array;
}

function doubling(text, double) {
  for (;;) text = double(text);
}

const arrays = "[".repeat(DEPTH) + "]".repeat(DEPTH);
const cases = {
  backtracking: () => /^(?:(a)|(b))*c/.test("ab".repeat(DEPTH)),
  lookbehind: () => /(?<=^(?:a|b)*)c/y.test("c") && /^(a|b)*?$/.exec("ab".repeat(DEPTH))[1],
  exponential: () => /^(a+)+$/.test("a".repeat(18) + "b"),
  parseArrays: () => depthOf(JSON.parse(arrays)),
  parseObjects: () => depthOf(JSON.parse('{"a":'.repeat(DEPTH) + "1" + "}".repeat(DEPTH))),
  parseUnclosed: () => JSON.parse("[".repeat(DEPTH)),
  stringifyArrays: () => JSON.stringify(nest((inner) => [inner])),
  stringifyObjects: () =>
    JSON.stringify(
      nest((a) => ({ a })),
      ["a"],
    ),
  repeat: () => "ab".repeat(2 ** 28),
  padEnd: () => "a".padEnd(2 ** 29),
  padStart: () => "a".padStart(2 ** 53, "xy"),
  plus: () => doubling("a", (text) => text + text),
  concat: () => doubling("\u1234", (text) => text.concat(text, text)),
  tooLong: () => new Array(LONGEST + 1),
  push: () => longest().push(1),
  pushOnArrayLike: () => Array.prototype.push.call({ length: 2 ** 53 - 1 }, 1),
  pop: () => longest().pop(),
  fill: () => longest().fill(7, -3).slice(-4),
  splice: () => longest().splice(-2, 2),
  toSpliced: () => longest().toSpliced(0, 0, 1),
  keys: () => Object.keys(longest()),
  truncate: () => Object.assign(longest(), { length: 6 }),
  apply: () => Math.max.apply(null, longest()),
  typedKeys: () => Object.keys(new Uint8Array(2 ** 28)),
};

for (const [name, action] of Object.entries(cases)) {
  try {
    console.log(name, action());
  } catch (error) {
    console.log(name, error.name, error.message);
  }
}
