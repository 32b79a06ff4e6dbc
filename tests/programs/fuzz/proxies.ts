// Which traps for-in calls, and which keys it gives, with proxies among the prototypes.
function traced(name: string, target: object): object {
  const note = (trap: string, key?: unknown) => console.log(name, trap, key);
  return new Proxy(target, {
    ownKeys: (object) => (note("ownKeys"), Reflect.ownKeys(object)),
    has: (object, key) => (note("has", key), key in object),
    getPrototypeOf: (object) => (note("getPrototypeOf"), Object.getPrototypeOf(object)),
    getOwnPropertyDescriptor: (object, key) => (
      note("getOwnPropertyDescriptor", key),
      Object.getOwnPropertyDescriptor(object, key)
    ),
  });
}
const hiding = (object: object) =>
  Object.defineProperty(object, "h", { value: 1, configurable: true });
function list(object: object): void {
  console.log("listing");
  for (const key in object) console.log("key", key);
}

list(traced("p", hiding({ a: 1, __proto__: { b: 1, a: 2, h: 1 } })));
list(
  traced("p", { a: 1, __proto__: hiding({ b: 1, __proto__: traced("q", { a: 1, c: 1, h: 1 }) }) }),
);
list({ x: 1, a: 1, __proto__: traced("p", hiding({ a: 1, c: 1, __proto__: { b: 1, h: 1 } })) });
list({ __proto__: { y: 1, __proto__: traced("p", { __proto__: traced("q", { d: 1 }), c: 1 }) } });
list(hiding({ __proto__: traced("p", { a: 1, h: 1 }) }));
