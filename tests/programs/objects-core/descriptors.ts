// Property attributes, accessors, key order and the messages of refused operations.

function attempt(label: string, action: () => unknown): void {
  try {
    console.log(label, String(action()));
  } catch (error: any) {
    console.log(label, error.name + ": " + error.message);
  }
}

function show(object: object, key: PropertyKey): string {
  const found = Object.getOwnPropertyDescriptor(object, key);
  if (found === undefined) return "absent";
  const kind = "value" in found ? `${found.value} ${found.writable}` : typeof found.get;
  return `${kind} ${typeof found.set} ${found.enumerable} ${found.configurable}`;
}

const ordered: any = { b: 1, [Symbol("s")]: 2, 10: 3, a: 4, 2: 5 };
for (const key of [4294967295, 4294967294, 2147483648, 2147483647, "-1", "01", 1.5, -0]) {
  ordered[key] = 0;
}
delete ordered.b;
ordered.b = 6;
console.log(Reflect.ownKeys(ordered).map(String).join());
console.log(ordered["10"], ordered[2.0], ordered["0"], "4294967294" in ordered, 1 in ordered);

const subject: any = { x: 1, y: 2.5, z: "three" };
Object.defineProperty(subject, "x", { get: () => 7 });
console.log(show(subject, "x"), subject.x);
Object.defineProperty(subject, "x", { set() {}, enumerable: false });
console.log(show(subject, "x"), subject.x);
Object.defineProperty(subject, "x", { writable: true });
console.log(show(subject, "x"));
subject.y = "no longer a number";
console.log(show(subject, "y"), Object.keys(subject).join());
Object.defineProperty(subject, "fixed", { value: NaN });
for (const change of [
  { value: NaN },
  { value: 0 },
  { writable: true },
  { enumerable: true },
  { configurable: false },
  { get: undefined },
  {},
]) {
  console.log(Reflect.defineProperty(subject, "fixed", change));
}

class Point {
  x = 1;
  #hidden = 2;
  get area() {
    return 0;
  }
  static reveal(point: any) {
    return point.#hidden;
  }
  static change(point: any) {
    return (point.#hidden = 3);
  }
  static has(point: any) {
    return #hidden in point;
  }
}
const frozen: any = Object.freeze(new Point());
const nothing: any = [undefined, null];
attempt("read-only", () => (frozen.x = 2));
attempt("add", () => (frozen.other = 2));
attempt("getter", () => (frozen.area = 2));
attempt("inherited", () => (Object.create(frozen).x = 2));
attempt("private", () => Point.change(frozen) + Point.reveal(frozen));
attempt("stranger", () => Point.reveal({}));
attempt("stranger", () => Point.change(Object.create(frozen)));
attempt("brand", () => [Point.has(frozen), Point.has(new Proxy(frozen, {}))]);
attempt("brand", () => Point.has(1));
attempt("undefined", () => nothing[0].key);
attempt("null", () => nothing[1][5]);
attempt("symbol", () => (nothing[0][Symbol("s")] = 1));
attempt("object key", () => nothing[0][{} as any]);
attempt("primitive", () => (("abc" as any).key = 1));
attempt("unit", () => (("abc" as any)[1] = "x"));
attempt("in", () => "key" in ("abc" as any));

const base = {
  set stored(value: number) {
    (this as any).seen = value;
  },
  plain: 1,
};
const receiver: any = {};
console.log(Reflect.set(base, "stored", 4, receiver), Reflect.set(base, "plain", 5, receiver));
console.log(JSON.stringify(receiver), base.plain, Reflect.set(base, "plain", 6, 1));
console.log(Reflect.setPrototypeOf(base, Object.create(base)));
console.log(Reflect.setPrototypeOf(Object.prototype, Object.create(null)));

function Legacy(_first: unknown, _second: unknown) {}
console.log(show(Legacy, "length"), show(Legacy, "name"), Legacy.prototype.constructor === Legacy);
Object.defineProperty(Legacy, "name", { value: "Renamed" });
delete (Legacy as any).length;
console.log(Legacy.name, Legacy.length, Reflect.deleteProperty(Legacy, "prototype"));

const wrapper: any = new String("ab");
wrapper[5] = "f";
wrapper.name = "n";
console.log(Reflect.ownKeys(wrapper).join(), show(wrapper, 1), show(wrapper, "length"));
console.log(Reflect.deleteProperty(wrapper, 0), Object.create(wrapper)[1]);

const bytes: any = new Uint8Array(2);
for (const key of [1, 2, -1, "-0", "1.5", "Infinity", "1e3", "name"]) bytes[key] = 300;
console.log(Reflect.ownKeys(bytes).join(), show(bytes, 1), bytes["1.5"], "-0" in bytes);
console.log(Reflect.deleteProperty(bytes, 0), Reflect.defineProperty(bytes, 2, { value: 1 }));

const log: string[] = [];
const source = {
  get first() {
    log.push("first");
    delete (this as any).second;
    return 1;
  },
  second: 2,
  3: 3,
};
const { first, ...rest } = { ...source, ...("hi" as any), ...nothing[1], last: 4 };
console.log(first, JSON.stringify(rest), log.join());
