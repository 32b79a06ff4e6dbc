// Each access site runs often enough to be cached, and then the facts behind it change.

const read = (object: any) => object.key;
const write = (object: any, value: unknown) => Reflect.ownKeys(((object.key = value), object));

function settle(label: string, action: () => unknown): void {
  const results = new Set<string>();
  for (let i = 0; i < 4; i++) {
    try {
      results.add(String(action()));
    } catch (error: any) {
      results.add(error.message);
    }
  }
  console.log(label, [...results].join(" | "));
}

const top: any = {};
const middle = Object.create(top);
const bottom = Object.create(middle);
const changes: [string, () => unknown][] = [
  ["absent", () => {}],
  ["inherited", () => (top.key = 1)],
  ["overwritten", () => (top.key = 2)],
  ["shadowed", () => (middle.key = 3)],
  ["read-only", () => Object.defineProperty(middle, "key", { writable: false })],
  ["getter", () => Object.defineProperty(middle, "key", { get: () => 4 })],
  ["other getter", () => Object.defineProperty(middle, "key", { get: () => 5, set() {} })],
  ["deleted", () => delete middle.key],
  ["reparented", () => Object.setPrototypeOf(middle, { key: 6 })],
  ["proxied", () => Object.setPrototypeOf(middle, new Proxy({}, { get: () => 7 }))],
  ["orphaned", () => Object.setPrototypeOf(middle, null)],
];
for (const [label, change] of changes) {
  change();
  settle(label, () => read(bottom));
  settle(label, () => write(Object.create(middle), 0));
}

// More shapes than a site holds, with the key at a different place in each.
const crowd: any[] = [];
for (let i = 0; i < 40; i++) {
  const member: any = Object.create(i % 3 === 0 ? top : null);
  for (let j = 0; j < i; j++) member["pad" + j] = j;
  if (i % 2 === 0) member.key = i;
  crowd.push(member);
}
settle("crowd", () => crowd.map(read));
delete top.key;
for (let j = 0; j < 30; j++) delete crowd[38]["pad" + j];
settle("crowd", () => crowd.map(read));
settle("crowd", () => crowd.map((member, i) => write(member, i).length + read(member)));

class Cell {
  key: any = 1;
}
const cell = new Cell();
for (const value of [2, 2.5, -0, "text", null, 3]) {
  settle("slot", () => write(cell, value) && Object.is(read(cell), value));
}
Object.freeze(cell);
settle("frozen", () => write(cell, 4));
settle("closed", () => write(Object.preventExtensions({}), 4));

const lengthOf = (value: any) => value.length;
const likeArray = Object.create(Array.prototype);
const likeString = Object.create(String.prototype);
const sized = [[1, 2], likeArray, "abc", new String("abcd"), likeString, write, 5, { length: 6 }];
settle("length", () => sized.map(lengthOf));
settle("no prototype", () => [Object.create(null), new Proxy({ key: 8 }, {})].map(read));

const primitives = ["s", 1, true, Symbol.iterator];
settle("primitive", () => primitives.map(read));
Object.defineProperty(Object.prototype, "key", {
  get() {
    return typeof this;
  },
  configurable: true,
});
(Object.defineProperty as any)(Number.prototype, "key", { value: "own", configurable: true });
settle("primitive", () => primitives.map(read));
delete (Object.prototype as any).key;
settle("primitive", () => primitives.map(read));

function makeClass(value: number) {
  return class {
    #secret = value;
    static peek(object: any) {
      return object.#secret;
    }
  };
}
const [First, Second] = [makeClass(1), makeClass(2)];
settle("private", () => First.peek(new First()) + Second.peek(new Second()));
settle("private", () => Second.peek(new First()));

const merge = (a: any, b: any) => JSON.stringify({ fixed: 0.5, ...a, ...b });
for (const fixed of [1, "one", 1.5]) {
  settle("spread", () => merge({ p: 1, fixed }, { q: fixed, p: 2 }));
}
