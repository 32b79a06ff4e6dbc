// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Map, Set and the weak collections.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const list = (iterable) => [...iterable].join(" ");
const map = new Map([
  [-0, "zero"],
  [NaN, "nan"],
  ["1", "text"],
  [1, "one"],
  [1n, "big"],
]);
console.log(
  list(map),
  Object.is(map.keys().next().value, 0),
  map.get(0.5 + 0.5),
  map.has(null),
  map.size,
);
const worklist = new Set([1]);
for (const item of worklist) {
  worklist.delete(item);
  if (item < 40) worklist.add(item * 2).add(item * 2 + 1);
  if (item % 13 === 0) console.log(item, worklist.size);
}
console.log(
  list(Map.groupBy([1, 2, 3, 4], (n) => n % 2)),
  list(Object.entries(Object.groupBy("abc", (_, index) => index > 0))),
);
console.log(
  list(new Set("aba").entries()),
  String(map.keys()),
  Set.prototype.keys === Set.prototype.values,
);

const recent = new Map();
for (let key = 0; key < 100_000; key++) {
  recent.set(key, key);
  if (recent.size > 20_000) recent.delete(recent.keys().next().value);
}
console.log(recent.size, recent.keys().next().value);

const small = new Set([3, 1]);
const large = new Set([1, 2, 3, 4]);
const odds = { size: Infinity, has: (n) => n % 2 === 1, keys: () => [5, 3, 5].values() };
for (const method of ["union", "intersection", "difference", "symmetricDifference"]) {
  console.log(
    method,
    [small[method](large), large[method](small), large[method](odds)].map(list).join(" | "),
  );
}
for (const method of ["isSubsetOf", "isSupersetOf", "isDisjointFrom"]) {
  console.log(
    method,
    small[method](large),
    large[method](small),
    small[method](odds),
    large[method](new Set([9])),
  );
}

class Counting extends Map {
  set(key, value) {
    return super.set(key, value + 1);
  }
}
console.log(list(new Counting([["a", 1]])));

const keys = Array.from({ length: 500 }, (_, index) => (index % 2 === 0 ? {} : Symbol()));
const weak = new WeakMap(keys.map((key, index) => [key, index]));
const members = new WeakSet(keys);
for (const key of keys.slice(100)) weak.delete(key);
console.log(
  keys.reduce((sum, key) => sum + (weak.get(key) ?? 0), 0),
  members.has(keys[7]),
  members.has(7),
  members.delete(keys[7]),
  members.has(keys[7]),
);
console.log(new WeakRef(keys[0]).deref() === keys[0]);
const registry = new FinalizationRegistry(String);
registry.register(keys[0], "held", keys[1]);
console.log(registry.unregister(keys[1]), registry.unregister(keys[1]));

attempt("call", () => Map());
attempt("entry", () => new Map([1]));
attempt("iterable", () => new Set(1));
attempt("receiver", () => Map.prototype.get.call({}));
attempt("size", () => small.union({}));
attempt("has", () => small.union({ size: 1 }));
attempt("weak key", () => weak.set(Symbol.for("shared"), 1));
attempt("weak target", () => new WeakRef(1));
attempt("token", () => registry.unregister(1));
