// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Proxies forward what has no trap, and refuse results that no object could give.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const log = [];
const spy = new Proxy(
  {},
  {
    get:
      (_, trap) =>
      (...parameters) => (log.push(trap), Reflect[trap](...parameters)),
  },
);
const uses = [
  (proxy) => (proxy.b = proxy.a),
  (proxy) => ({ ...proxy }),
  (proxy) => Object.freeze(proxy),
  (proxy) => "a" in proxy && delete proxy.a,
  (proxy) => Object.setPrototypeOf(proxy, null) instanceof Object,
  (proxy) => (Object.create(proxy).a = 2),
];
for (const use of uses) {
  use(new Proxy({ a: 1 }, spy));
  console.log(log.splice(0).join(" "));
}
const Wrapped = new Proxy(
  new Proxy(function (n) {
    return new.target ? { n } : n;
  }, spy),
  {},
);
console.log(typeof Wrapped, Wrapped(1), new Wrapped(2).n, log.join(" "));

const frozen = Object.freeze({ a: 1 });
const closed = Object.preventExtensions({ a: 1 });
const pinned = Object.defineProperty({}, "a", { value: 1, writable: true });
const blind = Object.defineProperty({}, "a", { get: undefined });
const lies = [
  ["getPrototypeOf", {}, 1],
  ["getPrototypeOf", closed, null],
  ["setPrototypeOf", closed, true, null],
  ["isExtensible", {}, false],
  ["preventExtensions", {}, true],
  ["getOwnPropertyDescriptor", {}, 1, "a"],
  ["getOwnPropertyDescriptor", frozen, undefined, "a"],
  ["getOwnPropertyDescriptor", closed, undefined, "a"],
  ["getOwnPropertyDescriptor", frozen, { value: 2 }, "a"],
  ["getOwnPropertyDescriptor", {}, { value: 2 }, "a"],
  ["getOwnPropertyDescriptor", pinned, { value: 1 }, "a"],
  ["defineProperty", closed, true, "b", {}],
  ["defineProperty", {}, true, "a", { configurable: false }],
  ["defineProperty", frozen, true, "a", { value: 2 }],
  ["defineProperty", pinned, true, "a", { writable: false }],
  ["has", frozen, false, "a"],
  ["has", closed, false, "a"],
  ["get", frozen, 2, "a"],
  ["get", blind, 2, "a"],
  ["set", frozen, true, "a", 2],
  ["set", blind, true, "a", 2],
  ["deleteProperty", frozen, true, "a"],
  ["deleteProperty", closed, true, "a"],
  ["ownKeys", {}, [1]],
  ["ownKeys", {}, ["a", "a"]],
  ["ownKeys", frozen, []],
  ["ownKeys", closed, ["a", "b"]],
  ["construct", Object, 1, []],
];
for (const [trap, target, answer, ...parameters] of lies) {
  attempt(trap, () => Reflect[trap](new Proxy(target, { [trap]: () => answer }), ...parameters));
}

const { proxy, revoke } = Proxy.revocable([], {});
console.log(Array.isArray(proxy), revoke(), revoke.name === "");
attempt("revoked", () => proxy.length);
attempt("revoked", () => Array.isArray(proxy));
attempt("trap", () => new Proxy({}, { get: 1 }).a);
attempt("target", () => new Proxy(1, {}));
attempt("reflect", () => Reflect.get(1, "a"));

// Listing these takes minutes if it is quadratic.
{
  const inherited = {};
  for (let i = 0; i < 100_000; i++) inherited["b" + i] = inherited["a" + i] = i;
  const own = Object.create(inherited);
  for (let i = 0; i < 100_000; i++) own["a" + i] = i;
  let keys = 0;
  for (const key in new Proxy(own, {})) if (key !== "") keys++;
  console.log(keys);
  const revocable = Proxy.revocable(function () {}, { get: () => revocable.revoke() });
  try {
    new revocable.proxy();
  } catch (error) {
    console.log(error.message);
  }
}
