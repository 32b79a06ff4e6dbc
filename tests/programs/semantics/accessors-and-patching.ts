// Accessors behind plain property types, and methods replaced on instances, classes and built-ins.
class Meter {
  reading = 1;
  read(): number {
    return this.reading;
  }
}
function twice(m: Meter): number {
  return m.read() + m.read();
}
const a = new Meter();
const b = new Meter();
let warm = 0;
for (let i = 0; i < 1000; i++) warm += twice(a);
b.read = () => 50;
console.log(warm, twice(a), twice(b));
const original = Meter.prototype.read;
Meter.prototype.read = function (this: Meter) {
  return original.call(this) * 3;
};
console.log(twice(a), twice(b));

let ticks = 0;
Object.defineProperty(a, "reading", {
  get: () => ++ticks,
  set: (v: number) => console.log("set", v),
});
console.log(twice(a), a.reading === a.reading);
a.reading += 100;
a.reading ||= 0;
Object.setPrototypeOf(a, { read: () => -1 });
console.log(twice(a), a instanceof Meter);

const frozen: Meter = Object.freeze(new Meter());
try {
  frozen.reading = 2;
} catch (e) {
  console.log((e as Error).name, frozen.reading);
}

declare global {
  interface Array<T> {
    second(): T;
  }
}
Array.prototype.second = function () {
  return this[1];
};
const keys: string[] = [];
for (const key in [8, 9]) keys.push(key);
console.log([8, 9].second(), keys.join());
const floor = Math.floor;
Math.floor = (x) => floor(x) + 1000;
const patched = Math.floor(warm / 3);
Math.floor = floor;
const push = Array.prototype.push;
Array.prototype.push = function (...items) {
  return push.apply(this, [...items, ...items]);
};
const doubled: number[] = [];
doubled.push(1);
Array.prototype.push = push;
console.log(patched, doubled.join());
export {};
