// The edges, errors and members of Number, Math and BigInt.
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
const members = (object: any) =>
  Reflect.ownKeys(object)
    .filter((key) => key !== "toLocaleString")
    .map((key) => String(key) + (typeof object[key] === "function" ? "/" + object[key].length : ""))
    .join(" ");
for (const object of [Number, Number.prototype, Math, BigInt, BigInt.prototype]) {
  console.log(members(object));
}
console.log(Object.getOwnPropertyDescriptor(Math, "PI"), Number.parseInt === parseInt);

console.log([0.1 + 0.2, 1e21, 1e-7, 123456789012345680000, 5e-324, 1e23, -(2 ** 31), -0].join());
console.log(
  (1.005).toFixed(2),
  (0.5).toFixed(),
  (2.5).toFixed(),
  (-1e-9).toFixed(2),
  (1e21).toFixed(2),
);
console.log(
  (0).toExponential(2),
  (99.99).toPrecision(3),
  (1e-6).toPrecision(2),
  (123).toPrecision(2),
);
console.log((255.5).toString(16), (-0.1).toString(3), (2 ** 60).toString(7), NaN.toExponential(-1));
console.log(Number(), Number(undefined), Number(null), Number(" "), Number("-0"), Number([7]));
console.log(Number(2n ** 64n + 2049n), Number("1.797693134862315808e308"), Number("2.48e-324"));
console.log(
  parseInt("-0"),
  parseInt("0x1g"),
  parseInt(any(5e-7)),
  parseFloat("-.5e"),
  parseFloat("."),
);
console.log(isNaN(any("x")), Number.isNaN("x"), isFinite(any("1")), Number.isFinite("1"));
console.log(Number.isInteger(1e300), Number.isSafeInteger(2 ** 53), Number.prototype.valueOf());
class Metres extends Number {}
console.log(new Metres("1.25").toFixed(1), new Metres() instanceof Metres, Object(3n).valueOf());

console.log(Math.max(), Math.min(), Math.max(-0, 0), Math.min(0, -0, 0), Math.max(any("7")));
console.log(Math.round(-0.5), Math.round(0.49999999999999994), Math.pow(1, Infinity), Math.exp(1));
console.log(
  Math.hypot(),
  Math.hypot(-3),
  Math.hypot(NaN, 1, Infinity),
  Math.clz32(0),
  Math.imul(-1, 2 ** 32 + 3),
);
console.log(
  Math.f16round(65519.9),
  Math.f16round(65520),
  Math.f16round(2 ** -25),
  Math.atan2(-0, -1),
);
const order: number[] = [];
const traced = (n: number): any => ({ valueOf: () => (order.push(n), n) });
console.log(Math.max(NaN, traced(1), traced(2)), Math.hypot(Infinity, traced(3), traced(4)), order);

console.log(
  BigInt(""),
  BigInt(" -12 "),
  BigInt("0b101"),
  BigInt(true),
  BigInt(1e21),
  (-1n) ** (2n ** 70n),
);
console.log(
  -7n / 2n,
  -7n % 2n,
  -7n >> 1n,
  -1n >> (2n ** 70n),
  0n << (2n ** 70n),
  BigInt.asIntN(2 ** 50, -5n),
);
console.log(new Set([2n ** 64n, 1n << 64n, -(2n ** 64n), 0n, -0n]).size, 2n ** 53n + 1n > 2 ** 53);
show(
  () => NaN.toFixed(101),
  () => (1).toExponential(-1),
  () => (1).toPrecision(0),
  () => 1n.toString(37),
  () => Number.prototype.toFixed.call("1"),
  () => BigInt.prototype.valueOf.call(1),
  () => new (any(BigInt))(1),
  () => BigInt(1.5),
  () => BigInt("-0x1"),
  () => BigInt(any(null)),
  () => BigInt.asIntN(-1, 1n),
  () => BigInt.asIntN(1, any(1)),
  () => Math.abs(any(1n)),
  () => 2n ** -1n,
  () => 1n % 0n,
  () => 1n << (1n << 30n),
  () => 3n ** (1n << 30n),
  () => BigInt.asUintN(2 ** 30 + 1, -1n),
);
