// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
// RegExp's methods with nothing patched: lastIndex, templates, splitting and the legacy statics.
function show(label, action) {
  try {
    console.log(label, JSON.stringify(action()));
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const sticky = /a|(b)/y;
show("sticky", () => [1, 2, 3, 4].map(() => [sticky.test("abc"), sticky.lastIndex]));
const global = /a*/g;
global.lastIndex = 9;
show("past the end", () => [global.exec("aa"), global.lastIndex]);
show("keys", () => Object.keys(/(?<n>a)/d.exec("a")));
show("match", () => [
  "baab".match(global),
  "😀😀".match(/(?:)/gu).length,
  "x".match(/y/g),
  "aab".match(/a/gy),
]);
global.lastIndex = 1;
show("matchAll", () => [[..."aaba".matchAll(global)].map((m) => m.index + m[0]), global.lastIndex]);
show("search", () => [
  "xxa".search(/a/g),
  "xxa".search(/a/y),
  "xxa".search(global),
  global.lastIndex,
]);
for (const template of ["$2$1", "$0$00$01$10$3", "$`|$'|$$|$&|$", "$<first>$<none>$<open"]) {
  show(template, () => [
    "-ab-a".replace(/(?<first>a)(b)?/g, template),
    "-ab".replace(/(a)(b)/, template),
  ]);
}
show("callback", () => "a1b".replace(/(?<d>\d)(x)?/, (...args) => JSON.stringify(args)));
show("callback", () =>
  "a1b22".replace(/\d+/g, (digits, at) => digits.replace(/\d/g, (d) => d * at)),
);
show("split", () => [
  "a1b22c".split(/\d/),
  "a1b".split(/(\d)(x)?/),
  "abc".split(/(?:)/),
  "a😀".split(/(?:)/u),
]);
show("split", () => [
  "".split(/x/),
  "".split(/(?:)/),
  "a1b2".split(/(\d)/, 2),
  "a,b".split(/,/y),
  "ab".split(/$/),
]);
/(b)(x)?(c)/.test("abcd");
/z/.test("no");
show("legacy", () => [
  RegExp.$1,
  RegExp.$2,
  RegExp.$9,
  RegExp.lastMatch,
  RegExp["$+"],
  RegExp["$`"],
  RegExp["$'"],
  RegExp.input,
]);
show("source", () =>
  ["", "/", "[/]", "\\/", "\n\\\n\u2028"].map((source) => new RegExp(source).source),
);
show("flags", () => [
  new RegExp("", "ysmigdu").flags,
  String(RegExp.prototype),
  RegExp.prototype.global,
]);
show("copy", () => [
  RegExp(global) === global,
  Object.is(new RegExp(global), global),
  String(new RegExp(global, "i")),
]);
show("compile", () => [String(global.compile("b", "i")), global.lastIndex, global.test("B")]);
show("escape", () => ["a.b", "1+1", "_ -\n\u2028\ud800😀/"].map((text) => RegExp.escape(text)));
show("descriptor", () => Object.getOwnPropertyDescriptor(/a/, "lastIndex"));
show("tags", () => [/a/, "".matchAll(/a/g)].map((value) => Object.prototype.toString.call(value)));
show("frozen", () => Object.freeze(/a/).test("a"));
show("receiver", () => RegExp.prototype.exec.call({}, ""));
show("receiver", () => Reflect.get(RegExp.prototype, "global", {}));
console.log(Reflect.ownKeys(RegExp.prototype).map(String).join(" "));
console.log(Reflect.ownKeys(RegExp).map(String).join(" "));
