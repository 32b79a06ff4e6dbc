// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
// Seeded values written and read back, and their texts damaged.
let seed = 99;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (items) => items[random(items.length)];
const several = (count, make) => Array.from({ length: count }, make);

let checksum = 0;
function note(text) {
  for (let i = 0; i < text.length; i++)
    checksum = (Math.imul(checksum, 31) + text.charCodeAt(i)) | 0;
}

const pieces = [
  "a",
  "key",
  "0",
  "17",
  "plain ascii text",
  '"',
  "\\",
  "\n",
  "\x01",
  "é",
  "→",
  "😀",
  "\ud800",
];
const string = () =>
  several(random(4), () => pick(random(4) ? pieces.slice(0, 10) : pieces)).join("");
// V8 can mistake an escaped key for an earlier one that holds a backslash.
const name = () => string().replaceAll("\\", "/");
const number = () => (random(2000) - 1000) * pick([1, 1, 0.1, 1e-9, 1e7, 1e25]);

function value(depth) {
  const kind = random(depth > 0 ? 7 : 4);
  if (kind === 0) return pick([true, false, null]);
  if (kind === 1) return number();
  if (kind <= 3) return string();
  if (kind === 4) return several(random(5), () => value(depth - 1));
  return Object.fromEntries(several(random(5), () => [name(), value(depth - 1)]));
}

function damage(text) {
  const at = random(text.length);
  return text.slice(0, at) + pick([...'{}[],:"\\-.e0 \nxu', "", ""]) + text.slice(at + random(3));
}

let changed = 0;
let refused = 0;
for (let round = 1; round <= 3000; round++) {
  const space = pick([0, 0, 1, "\t"]);
  const text = JSON.stringify(value(random(4)), null, space);
  note(text);
  if (JSON.stringify(JSON.parse(text), null, space) !== text) changed++;
  try {
    const reviver = (key, item, { source }) => source ?? item;
    note(JSON.stringify(JSON.parse(damage(text), round % 2 ? reviver : undefined)));
  } catch (error) {
    refused++;
    note(error.message);
  }
  if (round % 500 === 0) console.log(round, changed, refused, checksum);
}
