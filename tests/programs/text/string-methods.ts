// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
/* oxlint-disable oxc/bad-replace-all-arg, oxc/bad-match-all-arg */
// String's methods at their edges, their errors, and the order of their members.
function show(label, action) {
  try {
    console.log(label, JSON.stringify(action()));
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const text = "Hello, wörld 😀!";
const positions = [undefined, -Infinity, -20, -3, -0.5, NaN, 0, "2", 4.9, 13, 14, 16, 2 ** 40];
for (const name of ["at", "charAt", "charCodeAt", "codePointAt", "slice", "substring", "substr"]) {
  show(name, () => positions.map((position) => text[name](position)));
}
for (const name of ["slice", "substring", "substr"]) {
  show(`${name} 3`, () => positions.map((end) => text[name](3, end)));
}
for (const name of ["indexOf", "lastIndexOf", "includes", "startsWith", "endsWith"]) {
  for (const part of ["l", "", "😀!"])
    show(name, () => positions.map((at) => text[name](part, at)));
}
const run = "a".repeat(500);
show("repetitive", () =>
  [`x${run}b${run}${run}`, run + run].map((s) => s.lastIndexOf(`${run.slice(9)}b`)),
);
show("pad", () => ["ab".padStart(7, "xy→"), "ab".padEnd(5), "ab".padEnd(1), "ab".padStart(9, "")]);
show("repeat", () => ["ab".repeat(3), "→".repeat(5.9), "a".repeat(0), "".repeat(2 ** 40)]);
const spaced = "\ufeff\u2028\t a\u180e b \u3000\n";
show("trim", () => [spaced.trim(), spaced.trimStart(), spaced.trimEnd(), " ".trim()].map(escape));
show("concat", () => "a".concat(1, null, [2, 3], { toString: () => "z" }));
show("split", () => ["a,b,,c,".split(","), "abc".split(""), "abc".split("", 2), "".split("")]);
show("split", () => [
  "".split("x"),
  "ab".split(),
  "ab".split(undefined, 0),
  "a--b".split("--", -1),
]);
show("replace", () => ["aXbX".replace("X", "[$&$`$'$$$1$<a>$]"), "aaa".replaceAll("aa", "b")]);
show("replace", () => ["ab".replaceAll("", "-"), "aXbX".replaceAll("X", (...args) => args.join())]);
show("patterns", () => [
  "a1b".search("\\d"),
  "a.b".match("."),
  [..."aba".matchAll("a")],
  "a".match(),
]);
show("well formed", () => [
  "a😀".isWellFormed(),
  "\ud800a".isWellFormed(),
  "\udc00😀\ud800".toWellFormed(),
]);
show("iterator", () => [..."a😀\ud800b\udc00"]);
show("html", () => [
  "x".anchor('a"b'),
  "x".big(),
  "x".bold(),
  "x".fontsize(3),
  "x".link(),
  "x".fixed(),
]);
show("from", () => [
  String.fromCharCode(),
  String.fromCharCode(65601, 0x2192),
  String.fromCodePoint(0x1f600, 97),
]);
show("raw", () => [
  String.raw`a\n${1}b${2}`,
  String.raw({ raw: "xyz" }, 1),
  String.raw({ raw: [] }),
]);
show("convert", () => [String(), String(undefined), String(Symbol("s")), new String("ab").length]);
show("generic", () => [
  String.prototype.slice.call(12345, 1, -1),
  String.prototype.trim.call([" a "]),
]);
show("uri", () => [encodeURI("a b/ü?😀#[%]"), encodeURIComponent("a b/ü?€#'"), escape("a+ü→/~")]);
show("uri", () => [
  decodeURI("%23%41%C3%BC%2f"),
  decodeURIComponent("%23%F0%9F%98%80"),
  unescape("%u2192%fc%u12%"),
]);
for (const bad of ["%", "%4", "%C3", "%C3x80", "%80", "%C0%80", "%ED%A0%80", "%F4%90%80%80"]) {
  show(bad, () => decodeURIComponent(bad));
}
for (const action of [
  () => encodeURI("\ud800"),
  () => "a".repeat(-1),
  () => "a".repeat(Infinity),
  () => "ab".repeat(2 ** 29),
  () => "a".padEnd(2 ** 30),
  () => "a".normalize("nfc"),
  () => "a".includes(/a/),
  () => "a".replaceAll(/a/, ""),
  () => "a".matchAll(/a/),
  () => "a".match({ [Symbol.match]: 1 }),
  () => "a".split({ [Symbol.split]: 1 }),
  () => String.fromCodePoint(1.5),
  () => new String(Symbol()),
  () => String.prototype.trimStart.call(null),
  () => String.prototype.valueOf.call(1),
  () => ""[Symbol.iterator]().next.call({}),
]) {
  show("error", action);
}
console.log(Reflect.ownKeys(String.prototype).map(String).join(" "));
console.log(
  String.prototype.trimLeft === String.prototype.trimStart,
  "".concat.length,
  "".padEnd.length,
  String.fromCharCode.length,
);
