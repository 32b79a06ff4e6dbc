function outcome(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return `${error.name} ${error.code} ${error.message}`;
  }
}

const shared = { list: Object.assign([1, , 3], { note: "n" }), when: new Date(0), pattern: /a/gi };
const bytes = new Uint16Array([1, 2, 3]);
const original = {
  shared,
  map: new Map([[shared, new Set([1n])]]),
  bytes,
  part: bytes.subarray(1),
  boxed: Object("s"),
};
original.self = original;
const copy = structuredClone(original);
console.log(
  copy,
  copy.self === copy,
  copy.map.has(copy.shared),
  copy.part.buffer === copy.bytes.buffer,
);
console.log(
  structuredClone(
    new (class Point {
      x = 1;
      get y() {
        return 2;
      }
    })(),
  ),
  structuredClone(Buffer.alloc(1)),
);
for (const value of [Symbol("s"), new WeakMap(), Promise.resolve()]) {
  console.log(outcome(() => structuredClone({ value })));
}
let deep = {};
for (let i = 0; i < 200000; i++) deep = { deep };
// How deep is too deep depends on the stack, but it is never a crash.
const deepResult = outcome(() => typeof structuredClone(deep));
console.log(deepResult === "object" || `${deepResult}`.startsWith("RangeError"));
const moved = new ArrayBuffer(4);
console.log(
  outcome(() => structuredClone(Symbol(), { transfer: [moved] })),
  moved.detached,
);
console.log(structuredClone(moved, { transfer: [moved] }).byteLength, moved.detached);
console.log(
  outcome(() => structuredClone(moved)),
  outcome(() => structuredClone(1, { transfer: [{}] })),
);
