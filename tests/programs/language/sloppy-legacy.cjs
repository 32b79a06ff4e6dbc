// `with`, mapped `arguments` and Annex B.
<!-- an HTML comment, with an unclosed ' and `
--> and another
function attempt(name, code) {
  try { console.log(name, code()); } catch (error) { console.log(name, String(error)); }
}

attempt("with", function () {
  var a = "outer", b = "outer", readers = [], o = { a: 1, b: 2, undefined: 0, who() { return this === o; }, [Symbol.unscopables]: { b: true } };
  with (o) with ({ c: 3 }) {
    var a = 5, fresh = 6, [c] = [7];
    a++;
    readers.push(() => [a, b, c, fresh, typeof missing, typeof a, null == undefined, who(), who`t`, who?.()]);
  }
  var first = readers[0]();
  with (o) var deleted = [delete a, delete a, a];
  for (var item of [{ v: 1 }, { v: 2 }]) with (item) readers.push(function () { return v; });
  with ("text") var size = length;
  with ([]) var keysAreHidden = typeof keys;
  return JSON.stringify([first, deleted, readers[1](), readers[2](), size, keysAreHidden, c]);
});
attempt("with null", function () { with (null); });
attempt("with order", function () {
  var log = [], note = (trap) => (target, key, value) => (log.push(trap + " " + String(key)), Reflect[trap](target, key, value));
  with (new Proxy({ x: 1 }, { has: note("has"), get: note("get"), set: note("set") })) x += 1;
  return log.join();
});
attempt("with strict", function () {
  with (Object.freeze({ x: 1 })) { x = 2; (function () { "use strict"; x = 3; })(); }
});

function both(a, b, c) { a = 10; arguments[1] = 20; c = 30; return [a, b, c, [...arguments], arguments.length]; }
attempt("mapped", () => [both(1, 2), both(1, 2, 3, 4), both()]);
function detached(a, b, c, d) {
  arguments[0] = "s"; delete arguments[0]; arguments[0] = 7;
  Object.defineProperty(arguments, 1, { value: 8, writable: false });
  Object.defineProperty(arguments, 2, { get: () => 9 });
  Object.defineProperty(arguments, 3, { value: 4.5, enumerable: false });
  var before = [a, b, c, d];
  a = b = c = d = 0;
  return [before, Array.from(arguments)];
}
attempt("unmapped", () => detached(1, 2, 3, 4));
attempt("frozen", () => (function (a) { a = 2; Object.freeze(arguments); a = 3; return [a, arguments[0]]; })(1));
attempt("escaped", function () {
  var [list, read, write] = (function (a) { return [arguments, () => a, (v) => (a = v)]; })(1);
  list[0] = { changed: true };
  return [read(), write("w"), list, Object.prototype.toString.call(list)];
});
attempt("twice", () => (function (a, a) { a = 3; return [arguments[0], arguments[1]]; })(1, 2));
attempt("redeclared", () => (function (a, b) { var a = 5; function b() {} return [arguments[0], typeof arguments[1]]; })(1, 2));
attempt("not simple", () => (function (a, b = 0) { a = 5; return arguments[0]; })(1));
attempt("only read", () => (function self(a) {
  return [arguments.length, a, ...[0, 1, -1, 0.5, -0, "0", "length", "push"].map((key) => arguments[key]), arguments["cal" + "lee"] === self];
})("x"));
attempt("strict callee", () => (function () { "use strict"; return arguments["cal" + "lee"]; })());
attempt("receiver", () => (function () { return arguments[0](); })(function () { return this.length; }, 2));
attempt("replaced", () => (function () { var arguments = [4]; return arguments[0]; })(1));
attempt("own properties", () => [Reflect.ownKeys(both), both.caller, both.arguments, Object.getOwnPropertyDescriptor(both, "caller")]);

attempt("functions", function (parameter) {
  var early = [typeof chosen, typeof other];
  if (true) function chosen() { return 1; } else function other() {}
  label: function labelled() { return 2; }
  { function parameter() {} function twice() { return 3; } { function twice() { return 4; } } }
  try { throw {}; } catch ({ caught }) { { function caught() {} } }
  try { throw 0; } catch (plain) { var plain = 5; }
  return [early, chosen(), other, labelled(), parameter, twice(), typeof caught, plain];
});
attempt("for-in", function () { for (var key = "first" in {}); return key; });
attempt("octal", () => [010, 08.5, "\101\8"]);
for (const code of [() => { both() = 1; }, () => both()++, () => --both(), () => { for (both() in [1]); }]) attempt("call target", code);
attempt("names", function () {
  var let = { a: 1 }, yield = "a", await = "b", static = 2, of = [];
  for (let.b in let);
  if (static) let
  static
  class Statics { static constructor() { return "method"; } }
  for ([of[0] = yield in let] of [[]]);
  return [let, await in let, of, Statics.constructor(), 1 </a/.source.length, static ? await ? (static, yield) : x => x : 0];
});
