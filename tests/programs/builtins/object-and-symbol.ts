// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Object, Symbol and Boolean, and the order of the built-ins' members.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const describe = (object, key) =>
  Object.entries(Object.getOwnPropertyDescriptor(object, key))
    .map(([field, value]) => `${field}=${typeof value === "function" ? "fn" : value}`)
    .join();
const tag = Symbol("tag");
const source = {
  b: 1,
  2: 2,
  [tag]: 3,
  get a() {
    delete this.gone;
    return 4;
  },
  gone: 5,
  1: 6,
};
console.log(
  Object.keys(source).join(),
  Object.entries(source).join(" "),
  Object.values("hi").join(),
  Object.getOwnPropertySymbols(source).length,
);
console.log(
  Reflect.ownKeys(Object.assign({}, null, source, "x"))
    .map(String)
    .join(),
  Object.fromEntries(new Map([["k", 1]])).k,
);
const created = Object.create(source, {
  fixed: { value: 1 },
  live: { get: () => 2, enumerable: true },
});
console.log(
  describe(created, "fixed"),
  describe(created, "live"),
  Object.keys(Object.getOwnPropertyDescriptors(created)).join(),
);
console.log(
  source.isPrototypeOf(created),
  Object.hasOwn(created, "b"),
  created.propertyIsEnumerable("live"),
  Object.is(0, -0),
  Object.is(NaN, NaN),
);
for (const restrict of [Object.preventExtensions, Object.seal, Object.freeze]) {
  const object = restrict({
    data: 1,
    get computed() {
      return 1;
    },
  });
  console.log(
    Object.isExtensible(object),
    Object.isSealed(object),
    Object.isFrozen(object),
    describe(object, "data"),
    describe(object, "computed"),
    Object.isFrozen(restrict([1])),
  );
}
const legacy = {};
legacy.__defineGetter__("x", () => 7);
legacy.__proto__ = source;
console.log(
  legacy.x,
  legacy.b,
  legacy.__lookupGetter__("a").name,
  legacy.__lookupSetter__("a"),
  describe(legacy, "x"),
);
const samples = [
  undefined,
  null,
  1,
  "",
  true,
  tag,
  1n,
  [],
  () => {},
  new Error(),
  new Date(0),
  /x/,
  new Map(),
  new Proxy([], {}),
  Boolean.prototype,
  globalThis,
  { [Symbol.toStringTag]: "Mine" },
];
console.log(samples.map((value) => Object.prototype.toString.call(value).slice(8, -1)).join());
console.log(
  tag.toString(),
  Symbol().description,
  Symbol.for("a") === Symbol.for("a"),
  Symbol.keyFor(Symbol.for("a")),
  Symbol.keyFor(tag),
  Object(tag).valueOf() === tag,
);
console.log(
  Boolean(""),
  typeof new Boolean(0),
  new Boolean(0).valueOf(),
  true.toString(),
  describe(globalThis, "NaN"),
);
for (const holder of [
  Object,
  Object.prototype,
  Array,
  Array.prototype,
  Map.prototype,
  Set.prototype,
  Reflect,
  Symbol.prototype,
]) {
  const member = (key) => {
    const { value } = Object.getOwnPropertyDescriptor(holder, key);
    return typeof value === "function" ? `${value.name}/${value.length}` : String(key);
  };
  console.log(Reflect.ownKeys(holder).map(member).join(" "));
}

attempt("prototype", () => Object.create(1));
attempt("target", () => Object.defineProperty(1, "a", {}));
attempt("getter", () => Object.defineProperty({}, "a", { get: 1 }));
attempt("both", () => Object.defineProperty({}, "a", { get() {}, value: 1 }));
attempt("redefine", () => Object.defineProperty(created, "fixed", { value: 2 }));
attempt("extend", () => Object.defineProperty(Object.seal({}), "a", {}));
attempt("cycle", () => Object.setPrototypeOf(source, created));
attempt("immutable", () => Object.setPrototypeOf(Object.prototype, {}));
attempt("nullish", () => Object.keys(null));
attempt("new symbol", () => new Symbol());
