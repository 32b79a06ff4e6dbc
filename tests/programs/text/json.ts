// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
// JSON's hooks, odd values and error messages.
function show(label, action) {
  try {
    console.log(label, JSON.stringify(action()));
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

show("values", () =>
  JSON.parse(' [1, -0, 1e400, 12345678901, 0.5E-1, "\\u00e9\\n\\/→", true, null] ').map(String),
);
show("zero", () => Object.is(JSON.parse("-0"), -0));
show("keys", () =>
  Object.entries(JSON.parse('{"b":1,"2":2,"__proto__":3,"1":4,"b":5,"\\u0061":6}')),
);
const invalid = [
  "",
  "undefined",
  "[1,]",
  "[1 2]",
  "{a",
  '{"a" 1',
  '{"a":1,}',
  '{"a":1 x',
  '"a',
  '"\\x"',
  '"\\u12x"',
  '"\n"',
  "-",
  "01",
  "1.",
  "1e",
  "1 \r\n x",
  "tru",
  "tr1e",
  `[${"1,".repeat(9)}x${",1".repeat(9)}]`,
];
for (const text of invalid) show("parse", () => JSON.parse(text));

let deep = JSON.parse("[".repeat(100_000) + "]".repeat(100_000));
let depth = 0;
for (; deep.length > 0; deep = deep[0]) depth++;
console.log("depth", depth);
for (let i = 0; i < 1_000_000; i++) deep = [deep];
show("too deep", () => JSON.stringify(deep));

const visits = [];
show("reviver", () =>
  JSON.parse('{"a":[1.0,"x\\n",2],"b":{"c":null},"d":1e2}', function (key, value, context) {
    visits.push(`${key}:${context.source}`);
    if (key === "0") this[2] = "changed";
    return key === "c" ? undefined : value;
  }),
);
console.log(visits.join(" "));

show("raw", () => ({
  big: JSON.rawJSON("12345678901234567890"),
  is: JSON.isRawJSON(JSON.rawJSON('"a"')),
}));
for (const text of ["", " 1", "1 ", "{}", "x"]) show("raw", () => JSON.rawJSON(text));
show("skipped", () => [
  { f() {}, s: Symbol(), u: undefined, [Symbol()]: 1 },
  () => {},
  NaN,
  Object.assign([], { length: 2 }),
]);
show("nothing", () =>
  [JSON.stringify(undefined), JSON.stringify(Symbol()), JSON.stringify(show)].map(String),
);
show("boxed", () => [new Number(1), new String("s"), new Boolean(false), Object(Symbol())]);
show("escapes", () => '\0\b\x1f"\\/\x7f\u2028\ud800😀\udc00');
show("toJSON", () => ({ a: { toJSON: (key) => key + "!" }, b: [{ toJSON: (key) => typeof key }] }));
show("bigint", () => ({ n: 1n }));
show("proxy", () => new Proxy([new Proxy({ a: 1 }, {})], {}));
show("shrinking", () => ({
  get a() {
    delete this.b;
    return 1;
  },
  b: 2,
  c: 3,
}));
const sample = { a: [1, [], {}], 1: { a: 2, z: undefined }, c: "x" };
for (const space of [2, 20, 0, "→\t", new String("0123456789ab")])
  console.log(JSON.stringify(sample, null, space));
console.log(JSON.stringify(sample, ["c", 1, new String("a"), "c", null]));
console.log(
  JSON.stringify(sample, function (key, value) {
    return typeof value === "number" ? `${key} of ${Object.keys(this).length}` : value;
  }),
);

class Tree {}
const tree = new Tree();
tree.self = tree;
show("cycle", () => tree);
tree.self = [{ "": { down: [tree] } }];
show("cycle", () => ({ tree }));
tree.self = [[[[[tree]]]]];
show("cycle", () => tree);
show("shared", () => [sample[1], sample[1]]);
