// @ts-nocheck: built-ins are given wrong arguments on purpose.

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

function* count(name, limit = Infinity) {
  try {
    for (let i = 0; i < limit; i++) yield i;
  } finally {
    console.log(name, "closed");
  }
}

const odd = count("chain").filter((n) => n % 2);
console.log([
  ...odd
    .map((n, index) => `${index}:${n}`)
    .drop(2)
    .take(3),
]);
console.log(
  count("flat", 3)
    .flatMap((n) => count(`inner ${n}`, n))
    .toArray(),
);
console.log(
  count("sum", 5).reduce((a, b) => a + b),
  count("text", 3).reduce((a, b, i) => a + b + i, ""),
);
console.log(
  count("some").some((n) => n > 2),
  count("every").every((n) => n < 2),
);
console.log(
  count("find").find((n) => n === 4),
  count("none", 2).find((n) => n === 4),
);
new Map([["k", "v"]]).entries().forEach((entry, index) => console.log(entry, index));

const nested = count("outer").flatMap(() => count("inner"));
console.log(nested.next(), nested.return(), nested.next(), nested);

const source = () => ({
  __proto__: Iterator.prototype,
  next: () => ({ value: 1 }),
  return: () => (console.log("return"), {}),
});
attempt(() => source().map(1));
attempt(() => source().take(-1));
attempt(() => source().drop(NaN));
attempt(() => source().take(0).next());
attempt(() =>
  source()
    .map((n) => n)
    .return(),
);
attempt(() =>
  source()
    .flatMap(() => "text")
    .next(),
);
attempt(() => source().forEach(() => null.x));
attempt(() => [].values().reduce((a) => a));
attempt(() => {
  const helper = source().map(() => helper.next());
  return helper.next();
});
attempt(() => new Iterator());
attempt(() => Iterator.from(1));
attempt(() => Iterator.prototype.map.call(1));
attempt(() => (Iterator.prototype[Symbol.toStringTag] = "x"));

class Once extends Iterator {
  left = 1;
  next() {
    return { value: "once", done: this.left-- === 0 };
  }
}
const once = new Once();
console.log(
  Iterator.from(once) === once,
  String(once),
  once.toArray(),
  Iterator.from("añ").toArray(),
);
const wrapped = Iterator.from({ next: () => ({ value: 3 }) });
console.log(
  wrapped.take(2).toArray(),
  wrapped.return(),
  Iterator.prototype.constructor === Iterator,
);
const tagged = source();
tagged[Symbol.toStringTag] = "Own";
tagged[Symbol.dispose]();
console.log(
  String(tagged),
  Iterator.prototype.reduce.length,
  Iterator.prototype[Symbol.iterator].name,
);
