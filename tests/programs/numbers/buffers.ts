// Buffers that are resized and detached under their views, DataView, and the errors of both.
function attempt(action: () => unknown): string {
  try {
    return String(action());
  } catch (error) {
    return String(error);
  }
}
const show = (...actions: (() => unknown)[]) => {
  for (const action of actions) console.log(attempt(action));
};

const any = (value: unknown): any => value;
for (const object of [ArrayBuffer, ArrayBuffer.prototype, DataView.prototype]) {
  console.log(Reflect.ownKeys(object).map(String).join(" "));
}

const buffer = new ArrayBuffer(8, { maxByteLength: 16 });
const tracking = new Uint16Array(buffer, 2).fill(7);
const fixed = new Uint16Array(buffer, 2, 2);
const tail = tracking.subarray(1);
const data = new DataView(buffer, 4);
for (const size of [13, 5, 2, 1, 8]) {
  buffer.resize(size);
  console.log(size, tracking.length, tracking.byteOffset, tracking[0], tracking[3], tail.length);
  console.log(
    fixed.length,
    fixed[0],
    0 in fixed,
    attempt(() => fixed.join()),
    attempt(() => data.byteLength),
  );
}
const shrinking = (value: number): any => ({ valueOf: () => (buffer.resize(4), value) });
for (const action of [
  () => tracking.fill(shrinking(1)),
  () => tracking.includes(any(undefined), shrinking(0)),
  () => tracking.slice(shrinking(0)),
  () => tracking.copyWithin(shrinking(0), 1),
  () => tracking.with(0, shrinking(5)),
  () => tracking.map((x) => x + shrinking(1)),
  () => tracking.sort(() => shrinking(1)),
  () => fixed.fill(shrinking(1)),
]) {
  buffer.resize(8);
  tracking.set([1, 2, 3]);
  console.log(attempt(action));
}
const moved = buffer.transfer(6);
console.log(moved.resizable, moved.maxByteLength, new Uint8Array(moved).join(), buffer.detached);
console.log(buffer.byteLength, buffer.maxByteLength, tracking.length, tracking[0]);
console.log(moved.slice(-4, -1).byteLength, moved.transferToFixedLength().resizable);
console.log(ArrayBuffer.isView(data), ArrayBuffer.isView(moved), tracking.buffer === buffer);

const view = any(new DataView(new ArrayBuffer(10), 1));
for (const kind of "Int8 Uint8 Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64".split(
  " ",
)) {
  view["set" + kind](1, kind.startsWith("Big") ? -0x123456789an : -300.7);
  const stored = new Uint8Array(view.buffer).join();
  view["set" + kind](0, view["get" + kind](1), true);
  console.log(kind, stored, view["get" + kind](0, true), view["get" + kind](0));
}
view.setBigInt64(0, -1n);
console.log(view.getFloat64(0), typeof view.getFloat32(0), [view.getFloat64(0)]);

const withSpecies = (object: any, species: unknown) =>
  Object.assign(object, { constructor: { [Symbol.species]: species } });
const bytes = new Uint8Array(4);
show(
  () => any(ArrayBuffer)(1),
  () => new ArrayBuffer(-1),
  () => new ArrayBuffer(2 ** 50),
  () => new ArrayBuffer(2, { maxByteLength: 1 }),
  () => new ArrayBuffer(1).resize(1),
  () => new ArrayBuffer(1, { maxByteLength: 2 }).resize(3),
  () => buffer.slice(),
  () =>
    withSpecies(new ArrayBuffer(4), function () {
      return new ArrayBuffer(1);
    }).slice(),
  () => new DataView(any({})),
  () => new DataView(bytes.buffer, 5),
  () => new DataView(bytes.buffer, 1, 4),
  () => view.getInt16(8),
  () => data.setInt8(0, 1),
  () => any(Uint8Array)(),
  () => new (Object.getPrototypeOf(Uint8Array))(),
  () => new Uint8Array(-1.5),
  () => new Float64Array(2 ** 45),
  () => new Int32Array(bytes.buffer, 1),
  () => new Int32Array(new ArrayBuffer(7)),
  () => new Int32Array(bytes.buffer, 0, 2),
  () => new Uint8Array(tracking),
  () => new BigInt64Array(any(bytes)),
  () => new BigInt64Array(any([1])),
  () => Uint8Array.from(any(null)),
  () => bytes.set([1], 4),
  () => bytes.with(4, 1),
  () => bytes.sort(any(1)),
  () => bytes.forEach(any("x")),
  () => bytes.fill.call([], 0),
  () => bytes.slice.call({}),
  () => new Uint8Array(0).reduce((x) => x),
  () =>
    withSpecies(new Uint8Array(2), function () {
      return new Uint8Array(1);
    }).slice(),
  () => {
    for (const byte of bytes) bytes.buffer.transfer(byte);
  },
);
