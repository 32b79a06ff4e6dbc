// Integer-looking arithmetic that leaves int32, negative zero, NaN and number formatting.
const values = [0, -1, 1, 2 ** 31 - 1, -(2 ** 31), 2 ** 32, 2 ** 53];
for (const n of values) {
  console.log(
    n + 1,
    n - 1,
    -n,
    n * 0,
    n * n,
    n % 1,
    n % -1,
    n / -1,
    n | 0,
    n >>> 0,
    n << 1,
    ~n,
    Math.abs(n),
  );
}
let counter = 2 ** 31 - 2;
for (let i = 0; i < 3; i++) counter++;
let hash = 7;
for (let i = 0; i < 40; i++) hash = (hash * 1103515245 + 12345) | 0;
let factorial = 1;
for (let i = 1; i <= 25; i++) factorial *= i;
console.log(counter, hash, factorial, Math.imul(hash, 1103515245));

const [zero, minusOne] = values;
const negativeZero = zero * minusOne;
console.log(
  1 / negativeZero,
  `${negativeZero}`,
  Object.is(negativeZero, 0),
  negativeZero === 0,
  Math.min(0, negativeZero),
  Math.round(-0.4),
);
console.log(
  5 % zero,
  -5 % 2,
  5.5 % 2,
  7 / 2,
  (-7 / 2) | 0,
  1 << 32,
  1 << -1,
  -1 >>> 32,
  1e21 | 0,
  4294967297.9 | 0,
);
const nan = zero / zero;
console.log(
  nan === nan,
  [nan].indexOf(nan),
  [nan].includes(nan),
  new Set([nan, nan, 0, negativeZero]).size,
  Math.max(nan, 1),
  Math.max(),
);
console.log(
  1 ** nan,
  minusOne ** Infinity,
  nan ** 0,
  Math.round(2.5),
  Math.round(-2.5),
  Math.round(0.49999999999999994),
);
console.log(0.1 * 3, 0.1 * 10 - 1, 1e21, 1e-7, 123456789012345680000, 5e-324, Math.fround(0.1));
console.log(
  (1.005).toFixed(2),
  (2.5).toFixed(0),
  (1e21).toFixed(2),
  (0.5).toString(2),
  (255.5).toString(16),
  (12345).toPrecision(2),
  (0).toExponential(),
);
console.log(
  ["", " 1 ", "0x1f", "1e3", "1_0", "-", "Infinity", ".5"].map(Number).join(),
  ["10", "10", "10"].map(parseInt).join(),
  parseFloat("1.5e"),
);
console.log(Uint8ClampedArray.of(1.5, 2.5, 300, -1).join(), Int8Array.of(200, -129.9).join());
