// @ts-nocheck: built-ins are given wrong arguments on purpose.
// The steps of Array's methods that subclasses, proxies and iterators can observe.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

class Stack extends Array {}
const stack = Stack.of(1, 2, 3);
for (const result of [
  stack.map(String),
  stack.filter(Boolean),
  stack.slice(1),
  stack.concat(4),
  stack.flat(),
  stack.toSorted(),
  Stack.from([1]),
  new Stack(2),
]) {
  console.log(result.constructor.name, result.length, result.join());
}
const withSpecies = (species) =>
  Object.assign([1, 2], { constructor: { [Symbol.species]: species } });
attempt("null species", () => Array.isArray(withSpecies(null).slice()));
attempt("bad species", () => withSpecies(1).slice());
attempt("object species", () => Object.entries(withSpecies(class {}).splice(0, 2)).join(" "));
console.log([0].concat({ length: 2, 1: "x", [Symbol.isConcatSpreadable]: true }).join());

function traced(target, log) {
  const handler = {};
  for (const trap of ["get", "set", "has", "deleteProperty"]) {
    handler[trap] = (object, key, value) => {
      log.push(`${trap[0]}:${String(key)}`);
      return trap === "set" ? Reflect.set(object, key, value) : Reflect[trap](object, key);
    };
  }
  return new Proxy(target, handler);
}
for (const [method, ...parameters] of [
  ["reverse"],
  ["shift"],
  ["unshift", 0],
  ["splice", 1, 1],
  ["sort"],
  ["copyWithin", 1, 0],
  ["concat"],
  ["indexOf", 2],
  ["includes", 2],
  ["join"],
]) {
  const log = [];
  Array.prototype[method].apply(traced(Object.assign([], { 0: 3, 2: 2 }), log), parameters);
  console.log(method, log.join(" "));
}

function endless(log) {
  return {
    [Symbol.iterator]: () => ({ next: () => ({ value: 1 }), return: () => log.push("closed") }),
  };
}
const closings = [];
attempt("mapper", () =>
  Array.from(endless(closings), () => {
    throw new RangeError("stop");
  }),
);
console.log(closings.join());

const growing = [1];
const iterator = growing.values();
iterator.next();
growing.push(2);
console.log(
  iterator.next().value,
  iterator.next().done,
  growing.push(3),
  iterator.next().done,
  String(iterator),
);

Array.prototype[1] = "inherited";
const sparse = Object.assign([], { 0: "own", 2: "last" });
const seen = [sparse.slice().hasOwnProperty(1), sparse.shift(), sparse[0]];
Array.prototype.length = 0;
console.log(seen.join());

async function* counter() {
  try {
    yield* [1, 2, 3];
  } finally {
    console.log("counter closed");
  }
}
Promise.resolve().then(async () => {
  for (let tick = 0; tick < 4; tick++) console.log("tick", await tick);
});
console.log((await Array.fromAsync([Promise.resolve("a")])).join());
console.log(
  (
    await Stack.fromAsync(
      { length: 2, 0: Promise.resolve(1) },
      async (item, index) => `${item}@${index}`,
    )
  ).join(),
);
console.log((await Array.fromAsync(counter())).join());
await Array.fromAsync(counter(), () => Promise.reject("refused")).catch((reason) =>
  console.log(reason),
);
