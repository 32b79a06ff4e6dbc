// @ts-nocheck: the values have no one type.
// How console.log shows each kind of object.

// Stack frames would differ from one machine to the next.
Error.stackTraceLimit = 0;
const log = console.log;
const orphan = (object) => Object.setPrototypeOf(object, null);
const extend = (object) => Object.assign(object, { extra: 1 });
class Base {
  #hidden = 1;
  field = this.#hidden;
  static shared = 2;
}
class Derived extends Base {}

log(new Derived(), Derived, Base, class {}, Base.prototype, Derived.prototype, new (class {})());
log(
  () => {},
  async function named() {},
  function* () {},
  async function* both() {},
  extend(() => {}),
  Map,
);
log({ [Symbol("a b")]: 1, "a-b": 2, 1: 2, $a: 1, ["__proto__"]: 1, é: 1, "a'": 1, _a: 1, "": 0 });
log({
  get a() {
    return 1;
  },
  set a(_) {},
  set b(_) {},
  get c() {
    return 1;
  },
});
log(
  ["\x7f\ud800\0\v\b\x1b\\\n😀", `'`, `'"`, "'\"`"],
  ["a".repeat(50) + "\n" + "b".repeat(50) + "\n"],
);
log(
  Object(1n),
  Object(Symbol("s")),
  Object(-0),
  extend(Object("ab")),
  new (class N extends Number {})(1),
);
log(
  Math,
  JSON,
  Object.prototype,
  Array.prototype,
  Object.create(Object.create(null)),
  Object.create(Array.prototype),
);
log(
  [
    {},
    [1],
    new Map([[1, 2]]),
    new Set(),
    /a/,
    new Date(0),
    new Uint8Array(1),
    Object(true),
    function f() {},
  ].map(orphan),
);
log(new Date(0), new Date(NaN), extend(new Date(0)), /a\/[b]/giu, new RegExp("\n"), extend(/a/));
log({
  a: {
    b: {
      c: extend(/a/),
      d: extend(new Date(0)),
      e: orphan({ a: 1 }),
      f: new Map(),
      g: [],
      h: [1],
      i: new Base(),
    },
  },
});
for (const name of ["T", "Tag", "MyT", "TOfX"]) {
  const { [name]: Tagged } = {
    [name]: class {
      get [Symbol.toStringTag]() {
        return "T";
      }
    },
  };
  log(new Tagged());
}
log(
  { [Symbol.toStringTag]: "Own" },
  (function () {
    return arguments;
  })(1, 2),
);

const sparse = new Array(5);
sparse[1] = "x";
sparse[4000000000] = "y";
log(sparse, new Array(200), extend([1, 2]), new (class List extends Array {})(2), "abc".match(/b/));
log(
  Array.from({ length: 120 }, (_, i) => i * 37),
  Array.from({ length: 26 }, (_, i) => "日".repeat(i % 5)),
);
log(
  new Float64Array([-0, 1.5]),
  new BigInt64Array(1),
  extend(new Int8Array(0)),
  new Uint8Array(101),
);
log(new ArrayBuffer(3), new ArrayBuffer(101), new DataView(new ArrayBuffer(4), 1, 2));

const map = new Map([
  [{ k: 1 }, new Set([1])],
  ["b", 2],
]);
const started = map.entries();
started.next();
log(
  map,
  started,
  map.keys(),
  map.values(),
  new Set([1]).entries(),
  new Set().values(),
  started.next(),
);
log(
  new (class Registry extends Map {})(),
  extend(new Set()),
  new WeakSet(),
  new WeakMap(),
  new WeakRef(map),
);
log([].values(), ""[Symbol.iterator](), (function* () {})(), "a".matchAll(/a/g));
const rejected = Promise.reject(3);
rejected.catch(() => {});
log(Promise.resolve({ a: 1 }), new Promise(() => {}), rejected);
const { proxy, revoke } = Proxy.revocable({}, {});
revoke();
log(
  new Proxy({ a: 1 }, { ownKeys: () => log("never") }),
  new Proxy([1], {}),
  new Proxy(Derived, {}),
  proxy,
);

class Problem extends Error {}
class ParseError extends SyntaxError {}
class Renamed extends Error {
  name = "Renamed";
}
log(new Error("a", { cause: new TypeError("b") }), new AggregateError([new RangeError("x")], "m"));
log(new Problem("p"), new ParseError("q"), extend(new Error()), {
  nested: new Error("two\nlines"),
});
log(
  Object.assign(new Renamed("r"), { stack: "Renamed: r\n    at somewhere" }),
  Object.create(Error.prototype),
);
log(
  [Object.assign(new Error("m"), { stack: "Error: m\n    at here", code: "E" })],
  orphan(new RangeError("r")),
);

const loop = { list: [], map: new Map() };
loop.list.push(loop, loop.list);
loop.map.set(loop, loop.map);
log(loop);

const custom = Symbol.for("nodejs.util.inspect.custom");
class Money {
  amount = 5;
  [custom](depth, options, inspect) {
    return `${options.stylize("Money", "special")}<${depth}\n${inspect({ n: this.amount }, options)}>`;
  }
}
log(
  { price: new Money() },
  Money.prototype,
  { [custom]: () => ({ other: 1 }) },
  Symbol.keyFor(custom),
);
log({
  [custom]() {
    return this;
  },
});
