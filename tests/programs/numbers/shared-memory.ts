// SharedArrayBuffer and Atomics, as one agent sees them.

function show(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name + ": " + error.message);
  }
}

const shared = new SharedArrayBuffer(8, { maxByteLength: 16 });
const words = new Int32Array(shared);
const plain = new ArrayBuffer(8);
const detached = new Int32Array(new ArrayBuffer(8));
detached.buffer.transfer();
const getter = (owner, key) => Object.getOwnPropertyDescriptor(owner.prototype, key).get;

for (const action of [
  () => [shared, shared.growable, shared.maxByteLength, words.length],
  () => [shared.grow(12), words.length, shared.slice(2, 5), new DataView(shared, 4)],
  () => shared.grow(4),
  () => shared.grow(17),
  () => shared.grow(-1),
  () => new SharedArrayBuffer(1).grow(1),
  () => new SharedArrayBuffer(-1),
  () => new SharedArrayBuffer(4, { maxByteLength: 2 }),
  () => SharedArrayBuffer(1),
  () => getter(ArrayBuffer, "byteLength").call(shared),
  () => getter(SharedArrayBuffer, "byteLength").call(plain),
  () => getter(SharedArrayBuffer, "growable").call(plain),
  () => getter(SharedArrayBuffer, "maxByteLength").call(plain),
  () => ArrayBuffer.prototype.transfer.call(shared),
  () => SharedArrayBuffer.prototype.slice.call(plain),
  () => Object.assign(new SharedArrayBuffer(2), { constructor: ArrayBuffer }).slice(),
  () => {
    const self = new SharedArrayBuffer(2);
    self.constructor = {
      [Symbol.species]: function () {
        return self;
      },
    };
    return self.slice();
  },
  () => {
    const self = new SharedArrayBuffer(2);
    self.constructor = {
      [Symbol.species]: function () {
        return new SharedArrayBuffer(1);
      },
    };
    return self.slice();
  },
  () => Reflect.isExtensible(Object.preventExtensions(new Int8Array(shared, 0, 1))),
  () => Reflect.preventExtensions(new Int8Array(shared)),
  () => [
    Atomics.store(words, 0, 2 ** 32 + 5.7),
    Atomics.store(words, 1, -0),
    Atomics.load(words, 0),
  ],
  () => ["add", "sub", "and", "or", "xor", "exchange"].map((name) => Atomics[name](words, 0, -7)),
  () => [
    Atomics.compareExchange(words, 0, 1, 2),
    Atomics.compareExchange(words, 0, 2 ** 32 - 7, 3),
    words,
  ],
  () => {
    const wide = new BigUint64Array(1);
    return [
      Atomics.sub(wide, 0, 1n),
      Atomics.compareExchange(wide, 0, -1n, 9n),
      Atomics.store(wide, 0, -2n),
      wide,
    ];
  },
  () => [1, 2, 3, 4, 8, "4", 4.5].map(Atomics.isLockFree),
  () => Atomics.load(words, 3),
  () => Atomics.load(words, -1),
  () => Atomics.load([1], 0),
  () => Atomics.load(new Float32Array(1), 0),
  () => Atomics.load(new Uint8ClampedArray(1), 0),
  () => Atomics.load(detached, 0),
  () => Atomics.add(words, 0, 1n),
  () => Atomics.wait(new Int32Array(plain), 0, 0, 0),
  () => Atomics.wait(new Uint32Array(new SharedArrayBuffer(4)), 0, 0, 0),
  () => Atomics.notify(detached, 0),
  () => [
    Atomics.wait(words, 0, 0),
    Atomics.wait(words, 0, 3, 1),
    Atomics.notify(new Int32Array(plain), 0),
  ],
  () => [Atomics.waitAsync(words, 0, 0), Atomics.waitAsync(words, 0, 3, 0)],
  () => [Atomics.pause(), Atomics.pause(2), Atomics.pause(-0)],
  () => Atomics.pause(1.5),
  () => Atomics.pause(-1),
]) {
  show(action);
}

const wait = (name, index, timeout) =>
  Atomics.waitAsync(words, index, words[index], timeout).value.then((how) =>
    console.log(name, how),
  );
wait("first", 0);
wait("second", 0, 60_000);
wait("third", 0);
wait("elsewhere", 1, 5);
wait("abandoned", 2, 60_000);
console.log(Atomics.notify(words, 0, 2), Atomics.notify(new Int32Array(shared, 4), 0, 0));
Promise.resolve().then(() => console.log("microtask"));
setTimeout(() => console.log("left", Atomics.notify(words, 1)), 200);
