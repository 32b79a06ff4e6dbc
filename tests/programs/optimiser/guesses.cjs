// Untyped code in which every guess at a callee, a slot or a kind of value is sometimes wrong.
const show = (...values) =>
  console.log(values.map((v) => (Object.is(v, -0) ? "-0" : String(v))).join(" "));
const attempt = (work) => {
  try {
    return work();
  } catch (error) {
    return error.name;
  }
};
// Nothing is proved of what comes through here, and the analysis gives up on the library.
const hide = (value) => JSON.parse("0", () => new Proxy({ value }, {})).value;
for (const name of hide([])) globalThis[name][name] = globalThis[name](name);

function Point(x, y) {
  this.x = x;
  if (y !== undefined) this.y = y;
}
Point.prototype.norm = function () {
  return this.x * this.x + this.y;
};
const touch = (point) => {
  point.tag = point.x;
  point.x += 1;
  return `${point.norm()} ${point.tag} ${point.y} ${Object.keys(point)}`;
};
const changes = [
  () => new Point(1, 2),
  () => new Point(1.5),
  () => Object.assign(new Point(2, 3), { a: 1, b: 2, c: 3, d: 4, e: 5 }),
  () => Object.defineProperty(new Point(2, 3), "y", { get: () => 7 }),
  () => Object.freeze(new Point(3, 4)),
  () => Object.create(new Point(5, 6)),
  () => Object.assign(new Point(1, 2), { norm: () => "own" }),
  () => ({ x: "a", norm: String }),
  (point = new Point(4, 5)) => (delete point.y, (point.z = 1), point),
  (point = new Point(4, 5)) => (delete point.x, (point.x = 8), point),
  () => ((Point.prototype.norm = hide(() => "replaced")), new Point(1, 2)),
  () => (
    Object.defineProperty(Point.prototype, "tag", { set() {}, configurable: true }),
    new Point(1, 2)
  ),
  () => (delete Point.prototype.tag, delete Point.prototype.norm, new Point(1, 2)),
  () => "text",
  () => null,
];
for (const change of changes) {
  // Often enough for each shape to take over the compiled test.
  const results = new Set();
  for (let i = 0; i < 150; i++) results.add(attempt(() => touch(hide(change()))));
  show(...results);
}

const values = hide([
  0,
  -0,
  1,
  -1,
  3,
  0.5,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 32 + 5,
  NaN,
  "",
  "a",
  "7",
  null,
  undefined,
  true,
  2n,
]);
values.push({ valueOf: () => 4 });
const operators = [
  (a, b) => a + b + 1,
  (a, b) => a - b - 1,
  (a, b) => a * (b - 0),
  (a, b) => (a - 0) % b,
  (a, b) => -a >>> b,
  (a, b) => (a ^ b) + ~a,
  (a, b) => [a < b, a >= b, a == b, a === b, a === "a", b === "", !a, a === 0].map(Number).join(""),
  (a, b) => [Math.max(a, b), Math.floor(a), "abc".charCodeAt(b)].join("/"),
];
for (const operator of operators) {
  for (const a of values) show(...values.map((b) => attempt(() => hide(operator)(a, b))));
}

function scan(list, from) {
  let sum = 0;
  for (let i = from; i < 4; i++) {
    sum += list[i] + list.length;
    list[i + 1] = sum;
  }
  return [sum, list[2], list.length];
}
const shrinking = new ArrayBuffer(4, { maxByteLength: 4 });
const cutShort = new Uint8Array(shrinking);
shrinking.resize(2);
show(scan(new Uint8Array([200, 2, 3, 4, 5]), 0), scan([1, 2, 3, 4], 0));
const holey = Object.assign([], { 0: 1, 3: 2 });
for (const list of hide([
  new Int16Array(3),
  new Float32Array(6),
  cutShort,
  holey,
  Object.freeze([1, 2]),
  "1234",
  { 1: 1 },
])) {
  show(...[0, -1, 0.5, "1"].map((from) => attempt(() => scan(list, hide(from)))));
}

// Built-ins that are inlined behind a test, and then replaced.
const collect = (list, text) => [
  list.push(text.charCodeAt(0)),
  list.push(),
  list.push(1, 2),
  list.pop(),
  Math.abs(-1),
];
for (let i = 0; i < 3; i++)
  show(
    collect(hide([]), hide("a")),
    collect(hide({ push: Array.prototype.push, pop: () => 0 }), hide(Object("b"))),
  );
hide(String.prototype).charCodeAt = hide(() => "unit");
hide(Math).abs = hide(() => "abs");
Object.defineProperty(Array.prototype, 1, { set() {}, get: () => "inherited", configurable: true });
const filled = scan(hide(new Array(3)), 0);
delete Array.prototype[1];
show(collect(hide([]), hide("a")), filled);

// A cache answers for a typed array's length itself, but only while the getter is the original.
function lengthsOf(views) {
  return views.map((view) => view.length).join();
}
const views = [new Uint8Array(3), new Uint8Array(3), new Float64Array(2), new Uint8Array(1)];
console.log(lengthsOf(views), lengthsOf(views));
Object.defineProperty(Object.getPrototypeOf(Uint8Array.prototype), "length", { get: () => 9 });
console.log(lengthsOf(views));
