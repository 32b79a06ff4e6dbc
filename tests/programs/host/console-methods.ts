// @ts-nocheck: built-ins are given wrong arguments on purpose.

const log = console.log;
const cycle = {};
cycle.self = cycle;
class Named {
  toString() {
    return "named";
  }
}

log();
log("a", 1, -0, 2n, null, undefined, true, Symbol("s"), "%s");
log("%s|%s|%s|%s|%s|%s|%s", -0, 1n, Symbol("a"), null, { a: { b: 1 } }, [1, [2]], new Named());
log("%s|%s|%s", new Date(0), Object.create(null), { [Symbol.toPrimitive]: () => "primitive" });
log("%d|%d|%d|%d|%i|%i|%f|%f", "1.5", {}, 1n, Symbol(), "12px", 2n, "1.5x", 3n);
log("%j|%j|%j|%c|%%|%z|%", { a: [1] }, undefined, cycle, "color: red", "extra", { b: 1 });
log("%%");
log("%s %s %% %z%%s", 1);
log("%z%s", 1);
log("%O %o", { a: { b: { c: { d: "deep" } } } }, [new Proxy({ a: 1 }, {}), "text"]);
log(
  "%o",
  function named(a) {
    return a;
  }.bind(null),
);
log(
  "%o %o",
  new Uint8Array(1),
  new (class Shape {
    get area() {
      return 1;
    }
  })(),
);
console.info("info");
console.debug("debug");

console.group("group", 1);
log("two\nlines");
console.groupCollapsed();
log({ key: "x".repeat(70), other: 1 });
console.groupEnd();
console.count();
console.count("a");
console.count();
console.countReset();
console.count();
console.groupEnd();
console.groupEnd();

console.table([{ a: 1, b: "x" }, { a: { x: 1, y: 2, z: 3 }, c: [1, 2, 3, 4, 5], 0: "日本" }, 5]);
console.table({ row: { x: "a\nb", z: 1 }, other: 2 }, ["x", "y"]);
console.table([[1, 2], [3]]);
console.table(new Map([[1, { a: 1 }]]));
console.table(new Set("ab"));
console.table(new Map([[1, 2]]).keys());
console.table([]);
console.table("not a table");

const nested = {
  b: [1, 2],
  a: { c: { d: { e: "x".repeat(70), f: 1234567.125 } } },
  m: new Map([[{}, 2]]),
};
for (const options of [
  { depth: 0 },
  { depth: null, sorted: true, numericSeparator: true },
  { compact: false },
  { compact: true, depth: 5 },
  { compact: 1, breakLength: Infinity, maxStringLength: 3, maxArrayLength: 1, depth: 5 },
  { colors: true, showHidden: true },
]) {
  console.dir(nested, options);
}
console.dir(
  [1, "a", null, undefined, 1n, Symbol("s"), new Date(0), /a/, log, { "a b": new Array(1) }],
  { colors: true },
);
console.dir(
  {
    get number() {
      return 1;
    },
    get object() {
      return {};
    },
  },
  { getters: true },
);
console.dir("text");

console.warn = (...args) => log("warned", args);
console.assert(true, "never");
console.assert(false);
console.assert(0, "was %s", 1);
console.assert(null, { a: 1 });
console.log = (...args) => log(args.map((part) => String(part).replace(/^[\d.]+m?s$/, "TIME")));
console.time("label");
console.timeLog("label", "extra");
console.timeEnd("label");
