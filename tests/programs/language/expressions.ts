// Order of evaluation, optional chains, literals, templates and the names of functions.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}
const log = [];
const note = (value) => (log.push(String(value)), value);
const flush = (...values) => console.log(...values, log.splice(0).join());
const loud = (name, value) => ({
  [Symbol.toPrimitive]: (hint) => (note(name + ":" + hint), value),
});

flush(loud("a", 1) + loud("b", 2), loud("c", 1) > loud("d", 2), `${loud("e", 1)}-${note("f")}`);
const box = { n: "5", big: 1n };
flush(
  box.n++,
  box.n,
  ++box.big,
  (box[loud("k", "n")] **= note(2)),
  (box[loud("k", "m")] = note(3)),
);
flush((box.n ||= note(1)), (box.n &&= note(0)), (box.n ??= note(2)), (box.none ??= note(3)));
flush(note("n") in (note("in"), box), void note(1), (note(2), note(3)), -"1", +"2", ~3, !4, -1n);

const tree = {
  name: "tree",
  self() {
    return this?.name;
  },
  child: null,
  list: [() => 1],
};
flush(
  tree.child?.a.b[note(1)](note(2)),
  tree?.self(),
  tree.self?.(),
  (tree?.self)(),
  (0, tree.self)(),
);
flush(
  tree.none?.(),
  tree.list?.[0](),
  tree.child?.a!.b,
  delete tree.child?.a,
  delete tree?.list,
  tree.list,
);
for (const action of [
  () => (tree.child?.a).b,
  () => tree.name.none(note("argument")),
  () => tree["a b"](),
  () => tree[log.length](),
  () => tree?.self()(),
  () => new tree.self(),
  () => tree.none(...[]),
  () => new tree.none(...[]),
  () => note(...tree),
  () => note(...tree.child),
  () => [...tree],
  () => (tree.child || tree)(),
  () => delete Object.freeze({ a: 1 }).a,
  () => delete tree.child.a,
])
  flush(attempt(action));

flush([, 1, ...[2, , 3], , ..."ab"], Math.max(1, ...[5, 2], 3), new Array(...[1, 2]));
const key = "computed";
const symbol = Symbol("s");
const literal = {
  b: 1,
  1: "one",
  a: 2,
  b: 3,
  [key]: () => {},
  [symbol]() {},
  0x10: function () {},
  1.5: class {},
  get both() {
    return 1;
  },
  set both(_) {},
  get [key + 2]() {
    return 2;
  },
  ...{ spread: 1, a: 4 },
  ...null,
  ..."x",
};
console.log(literal, Object.getOwnPropertyDescriptor(literal, "computed2").get.name);
const __proto__ = 1;
console.log(
  { __proto__: null, a: 1 },
  { a: 1, __proto__: tree }.name,
  { __proto__: 1 },
  { __proto__ },
  { ["__proto__"]: 2 },
);
const child = {
  __proto__: tree,
  name: "child",
  self() {
    return (() => super.self() + super["name"])();
  },
};
console.log(child.self());

let assigned, logical, wrapped;
assigned = () => {};
logical ??= class {};
wrapped! = function () {};
const { fallback = () => {} } = {};
const typed = (() => {}) as any;
console.log(
  [assigned, logical, wrapped, fallback, typed, (0, () => {}), (box.f = () => {})].map(
    (f) => f.name,
  ),
);
console.log(
  [(a, b = 1, c) => {}, (...a) => {}, function (this: any, a, b?) {}, ({ a }, [b]) => {}].map(
    (f) => f.length,
  ),
);

const tags = {
  tag(strings, ...values) {
    return [this === tags, strings, strings.raw, values];
  },
};
const site = () => tags.tag`a${1}\n${2}\u`;
console.log(
  site(),
  site()[1] === site()[1],
  Object.isFrozen(site()[2]),
  tags.tag`a`[1] === tags.tag`a`[1],
);
const pattern = () => /a+/g;
console.log(
  pattern() === pattern(),
  pattern().exec("baa").index,
  /\p{Lu}/u.test("É"),
  0b11n,
  1_0,
  0o17,
);

function Made(value) {
  if (new.target) this.value = value;
  return value;
}
console.log(
  new Made(1),
  new Made([2]),
  Made(3),
  new (function () {
    return () => new.target.length;
  })()(),
);
function all(a, b = 2, ...rest) {
  a = 9;
  return [arguments, (() => arguments.length)(), a, b, rest];
}
console.log(
  all(1),
  all(1, undefined, 3, 4, 5, 6),
  attempt(() => all()[0].callee),
  String(all()[0]),
);

// After a leading spread, V8 has an order of its own.
{
  const [v, e, k] = [{ p: 1, q: 2 }, {}, "k"];
  for (const literal of [
    { ...v, get b() {}, m() {}, set a(x) {}, set b(x) {}, n: 1 },
    { ...v, a: 1, b: 1, [k]: 1, a: 2, get c() {}, d: 1 },
    { ...v, get b() {}, m: 1, ...e, get c() {}, n: 1 },
    { ...v, get b() {}, __proto__: {}, m: 1 },
    { ...v, get b() {}, get a() {}, get b() {} },
    { ...v, get b() {}, get a() {}, set b(x) {} },
    { ...v, get b() {}, b: 1, z: 1, set b(x) {}, y: 1 },
    { ...v, get b() {}, set b(x) {}, b: 1, z: 1, get b() {}, y: 1 },
    { ...v, get b() {}, set a(x) {}, set b(x) {}, get a() {}, get b() {} },
    { ...v, get b() {}, ["m"]: 1, n: 1 },
    { a: 1, ...v, get b() {}, m: 1 },
    { ...v, get p() {}, m: 1, set p(x) {} },
    { ...v, 1.5: 1, z: 1, "1.5": 2 },
    { ...v, a: console.log("replaced"), z: 1, ...e, a: 2 },
  ])
    console.log(literal);
}
