// A seeded sequence of operations on objects and arrays that inherit from one another.

let seed = 20240611;
function random(limit: number): number {
  seed = (Math.imul(seed, 1103515245) + 12345) | 0;
  return (seed >>> 8) % limit;
}

function pick<T>(choices: T[]): T {
  return choices[random(choices.length)];
}

let hash = 0;
function record(value: unknown): void {
  const text = typeof value === "function" ? "function" : String(value);
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
}

class Pair {
  a: any = 1;
  b: any = 2.5;
}

const makers: (() => any)[] = [
  () => ({}),
  () => ({ a: 1, b: "b", 1: true }),
  () => Object.create(null),
  () => new Pair(),
  () => [],
  () => [1, 2, 3],
  () => Object.assign([], { length: 40 }),
];
const oddKeys = [Symbol("p"), Symbol("q"), "3", "-1", 2000, 70000, 2 ** 31, 2 ** 32 - 2, 2 ** 32];
const getters = [() => "first", () => "second", undefined];
const setters = [(value: unknown) => record(value), undefined];

function randomKey(): PropertyKey {
  const kind = random(8);
  if (kind < 2) return pick(["a", "b", "c"]);
  if (kind < 4) return "name" + random(60);
  return kind < 7 ? random(kind === 4 ? 6 : 60) : pick(oddKeys);
}

function randomValue(): unknown {
  return pick([random(100), random(100) / 8, "text", undefined, null]);
}

function randomDescriptor(): PropertyDescriptor {
  const descriptor: PropertyDescriptor = {};
  if (random(2) === 0) descriptor.enumerable = random(3) > 0;
  if (random(4) > 0) descriptor.configurable = random(8) > 0;
  if (random(3) === 0) {
    if (random(3) > 0) descriptor.get = pick(getters);
    if (random(2) === 0) descriptor.set = pick(setters);
  } else {
    if (random(3) > 0) descriptor.value = randomValue();
    if (random(2) === 0) descriptor.writable = random(3) > 0;
  }
  return descriptor;
}

function recordProperties(object: object): void {
  for (const key of Reflect.ownKeys(object)) {
    record(key);
    Object.values(Reflect.getOwnPropertyDescriptor(object, key)!).forEach(record);
  }
}

const objects = makers.map((make) => make());
const common: ((object: any) => unknown)[] = [
  (object) => object[randomKey()],
  (object) => (object[randomKey()] = randomValue()),
  (object) => Reflect.set(object, randomKey(), randomValue()),
  (object) => Reflect.set(object, randomKey(), randomValue(), pick(objects)),
  (object) => Reflect.deleteProperty(object, randomKey()),
  (object) => Reflect.deleteProperty(object, pick([...Reflect.ownKeys(object), "a"])),
  (object) => [randomKey() in object, Object.hasOwn(object, randomKey())],
  (object) => [object.a, object.b, object.c, object.length],
  (object) => (object.a = randomValue()),
  (object) => (object.c = randomValue()),
];
const rare: ((object: any) => unknown)[] = [
  (object) => Reflect.defineProperty(object, randomKey(), randomDescriptor()),
  (object) => Reflect.defineProperty(object, pick(["a", "c", 1]), randomDescriptor()),
  (object) => Reflect.setPrototypeOf(object, pick([...objects, null, Object.prototype])),
  (object) => Reflect.set(object, "length", random(70)),
  (object) => Array.isArray(object) && Array.prototype.pop.call(object),
  (object) => Array.isArray(object) && object.length < 1e5 && [].push.call(object, 1 as never),
  (object) => recordProperties({ c: 0, ...object }),
  (object) => Object.keys(object),
  (object) => random(10) === 0 && Reflect.preventExtensions(object),
  (object) => {
    recordProperties(object);
    if (random(3) === 0) objects[random(objects.length)] = pick(makers)();
  },
];

for (let step = 1; step <= 40000; step++) {
  try {
    record(pick(random(6) === 0 ? rare : common)(pick(objects)));
  } catch (error: any) {
    record(error.name);
  }
  if (step % 2000 === 0) console.log(step, hash);
}

// A map whose keys come and go keeps its order, and the cost of a step does not grow.
const queue: Record<string, number> = {};
for (let i = 0; i < 100000; i++) {
  queue["key" + i] = i;
  queue.again = i;
  delete queue.again;
  if (i >= 500 && i % 1000 !== 0) delete queue["key" + (i - 500)];
}
recordProperties(queue);
console.log(Object.keys(queue).length, hash);
