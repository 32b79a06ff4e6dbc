// Proxies passed where plain objects, arrays and functions are expected; trap order and invariants.
const log: string[] = [];
function traced<T extends object>(target: T): T {
  const handler = new Proxy(
    {},
    {
      get:
        (_, trap: keyof typeof Reflect) =>
        (...args: unknown[]) => {
          log.push(
            typeof args[1] === "string" || typeof args[1] === "symbol"
              ? `${String(trap)}:${String(args[1])}`
              : String(trap),
          );
          return (Reflect[trap] as (...a: unknown[]) => unknown)(...args);
        },
    },
  );
  return new Proxy(target, handler);
}
function step(label: string, action: () => unknown): void {
  let result: unknown;
  try {
    result = action();
  } catch (e) {
    result = (e as Error).name;
  }
  console.log(label, String(result), "|", log.splice(0).join(" "));
}
interface Point {
  x: number;
  y?: number;
}
const point = traced<Point>({ x: 1, y: 2 });
step("increment", () => point.x++);
step("spread", () => ({ ...point }).x);
step("json", () => JSON.stringify(point));
step("delete", () => delete point.y && "y" in point);
const list = traced([3, 1]);
step("push", () => list.push(2));
step("for-of", () => {
  let sum = 0;
  for (const n of list) sum += n;
  return sum;
});
step("map", () => Array.isArray(list) && list.map((n) => n + 1).join());
step("call", () => traced((n: number) => n * 2)(4));
class Safe {
  #pin = 1;
  open(): number {
    return this.#pin;
  }
}
step("construct", () => new (traced(Safe))().open());
step("private", () => traced(new Safe()).open());
step("internal slot", () => traced(new Map()).size);
step("inherited", () => Object.create(point).x);
step("invariant", () => new Proxy(Object.freeze({ k: 1 }), { get: () => 2 }).k);
const { proxy, revoke } = Proxy.revocable({ x: 1 }, {});
revoke();
step("revoked", () => proxy.x);
step("receiver", () =>
  Reflect.get(
    {
      n: 1,
      get twice() {
        return this.n * 2;
      },
    },
    "twice",
    { n: 21 },
  ),
);
