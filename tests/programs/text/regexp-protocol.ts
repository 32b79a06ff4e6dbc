// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
// The steps that a program can watch once it subclasses or patches RegExp.
function show(label, action) {
  try {
    console.log(label, JSON.stringify(action()));
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const steps = [];
const drain = () => steps.splice(0).join(" ");

class Watched extends RegExp {
  constructor(source, flags) {
    steps.push(`new:${flags}`);
    super(source, flags);
  }
  exec(subject) {
    steps.push(`exec@${this.lastIndex}`);
    return super.exec(subject);
  }
}
show("match", () => ["a-a".match(new Watched("a?", "g")), drain()]);
show("matchAll", () => [[..."a😀".matchAll(new Watched("a?", "gu"))], drain()]);
show("replace", () => ["a-b".replace(new Watched("(?<w>\\w)", "g"), "$<w>$1$'$`$$"), drain()]);
show("callback", () => [
  "a-b".replaceAll(new Watched("(\\w)", "g"), (...args) => args.join()),
  drain(),
]);
show("search", () => ["-a".search(new Watched("a", "")), drain()]);
show("split", () => ["a-b-c".split(new Watched("(-)", ""), 4), drain()]);

function spy(target) {
  return new Proxy(target, {
    get: (object, key) => (steps.push(String(key)), object[key]),
    set: (object, key, value) => (steps.push(`${key}=${value}`), Reflect.set(object, key, value)),
  });
}
const { prototype } = RegExp;
show("flags", () => [Reflect.get(prototype, "flags", spy({ sticky: 1, global: "y" })), drain()]);
show("search", () => [
  prototype[Symbol.search].call(spy({ lastIndex: 3, exec: () => ({ index: "i" }) }), ""),
  drain(),
]);
show("construct", () => [
  String(RegExp(spy({ [Symbol.match]: true, source: "s", flags: "m" }))),
  drain(),
]);
const odd = /x/;
odd.exec = () => spy({ length: 2, 0: "long match", 1: 7, index: 1.9, groups: { n: 8 } });
show("result", () => ["abc".replace(odd, "[$1$<n>$']"), drain()]);
odd.exec = () => 1;
show("result", () => odd.test(""));

const counted = /a/;
counted.lastIndex = { valueOf: () => (counted.compile("b", "g"), 1) };
show("recompiled", () => [counted.exec("bab").index, counted.lastIndex]);
show("custom", () => "a".replace({ [Symbol.replace]: (...args) => args }, "b"));
const disguised = /a/;
disguised[Symbol.match] = false;
show("disguised", () => "/a/".startsWith(disguised));

const original = prototype.exec;
prototype.exec = function (subject) {
  steps.push("patched");
  return original.call(this, subject);
};
show("patched", () => [/a/.test("a"), "aa".replace(/a/g, "b"), "a".split(/b/), drain()]);
prototype.exec = original;
Object.defineProperty(prototype, "global", { get: () => false });
show("not global", () => ["aa".replace(/a/g, "b"), "aa".match(/a/g).length]);
