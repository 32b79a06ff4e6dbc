// Seeded bigints, from one digit to sizes at which the recursive algorithms take over.
let seed = 27182818;
function below(limit: number): number {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return (seed >>> 0) % limit;
}
const pick = <T>(choices: T[]): T => choices[below(choices.length)];

const sums = new Map<string, number>();
function note(topic: string, text: string): void {
  let sum = sums.get(topic) ?? 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  sums.set(topic, (Math.imul(sum, 31) + 1) | 0);
}

// Runs of ones and zeros provoke the long carries and the rare corrections of division.
const awkward = ["0000000000000000", "0000000000000001", "8000000000000000", "ffffffffffffffff"];
const half = () =>
  below(2 ** 32)
    .toString(16)
    .padStart(8, "0");
function anyBigInt(mostDigits: number): bigint {
  const isAwkward = below(2) === 0;
  let text = "0x0";
  for (let left = below(mostDigits + 1); left > 0; left--) {
    text += isAwkward ? pick(awkward) : half() + half();
  }
  const magnitude = BigInt(text) >> BigInt(pick([0, below(64)]));
  return below(2) ? magnitude : -magnitude;
}
const noteValues = (topic: string, ...values: bigint[]) => {
  for (const value of values) note(topic, value.toString(16));
};

let broken = 0;
for (let i = 0; i < 1200; i++) {
  const size = i % 60 === 0 ? 450 : pick([1, 2, 4, 12]);
  const b = anyBigInt(size);
  const a = below(4) ? anyBigInt(size * pick([1, 2])) : b * anyBigInt(size) - BigInt(below(2));
  const bits = pick([below(300), 64 * below(4)]);
  noteValues("sums", a + b, a - b, -a);
  noteValues("products", a * b, (a % 2n ** 70n) ** BigInt(below(9)));
  noteValues("bitwise", a & b, a | b, a ^ b, ~a);
  noteValues("shifts", a << BigInt(bits - 100), a >> BigInt(bits - 100));
  noteValues("widths", BigInt.asIntN(bits, a), BigInt.asUintN(bits, a));
  if (b !== 0n) noteValues("quotients", a / b, a % b);
  if (b !== 0n && (a / b) * b + (a % b) !== a) broken++;
  if (BigInt(String(a)) !== a) broken++;
  note("text", a + a.toString(2 + below(35)));
  const x = Number(a);
  note("numbers", [x, a < x, a > x + 0.5, a < b, Number.isFinite(x) && BigInt(x) === a].join());
}
console.log("broken identities", broken);
for (const [topic, sum] of sums) console.log(topic, sum);
