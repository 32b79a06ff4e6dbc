// Numbers to text and back: shortest digits, fixed and exponent forms, other bases, and parsing.
let seed = 53;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;

let checksum = 0;
function absorb(text: string): void {
  const middle = text.charCodeAt(text.length >> 1);
  const last = text.charCodeAt(text.length - 1);
  checksum = (Math.imul(checksum, 31) + text.length + middle * 7 + last) | 0;
}

function money(cents: number): string {
  const [whole, fraction] = (cents / 100).toFixed(2).split(".");
  let grouped = whole.slice(-3);
  for (let end = whole.length - 3; end > 0; end -= 3) {
    grouped = `${whole.slice(Math.max(0, end - 3), end)},${grouped}`;
  }
  return `$${grouped}.${fraction}`;
}
const colour = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;
const scales = [1e-9, 1e-3, 1, 1, 1, 1e4, 1e22];

const RECORDS = 250_000;
for (let id = 0; id < RECORDS; id++) {
  const reading = (random(1_000_000) / (1 + random(999))) * scales[random(scales.length)];
  const shortest = String(reading);
  if (Number(shortest) !== reading) throw new Error(`${shortest} does not read back`);
  absorb(shortest);
  absorb(reading.toPrecision(6));
  absorb(reading.toExponential(3));
  absorb(money(random(1_000_000_000)));
  absorb(`L${random(20_000) / 10},${random(20_000) / 100}`);
  absorb(`${id * 37}`);

  const hex = colour(random(1 << 24));
  const share = `${(random(10_000) / 97).toFixed(1)}%`;
  checksum = (checksum + parseInt(hex.slice(1), 16) + Math.round(parseFloat(share) * 10)) | 0;
}
console.log(checksum);
