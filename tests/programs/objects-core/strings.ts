// Ropes, slices, strings that share a growing buffer, and strings as keys.

function digest(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

// Reading between appends must not copy the whole string each time.
let grown = "";
let sum = 0;
for (let i = 0; i < 60000; i++) {
  grown += i === 30000 ? "€" : String(i % 97);
  sum += grown.charCodeAt(grown.length >> 1);
}
console.log(grown.length, sum, digest(grown));

// Deep in either direction, and in both.
let left = "x".repeat(300);
let right = left;
let both = left;
const piece = "0123456789".repeat(30);
for (let i = 0; i < 200000; i++) {
  if (i < 2000) left = left + piece;
  right = (i % 10) + right;
  both = i % 2 === 0 ? `(${both}` : `${both})`;
}
console.log(digest(left), digest(right), digest(both));

// Strings that start from the same stem stay apart.
let seed = 7;
function random(limit: number): number {
  seed = (Math.imul(seed, 1103515245) + 12345) | 0;
  return (seed >>> 8) % limit;
}
const pool = ["", "a", "é", "€", "a piece that is long enough for a rope"];
const asKeys: Record<string, number> = {};
let total = 0;
for (let i = 0; i < 6000; i++) {
  const stem = pool[pool.length - 1 - random(Math.min(pool.length, 4))];
  const other = pool[random(i % 3 === 0 ? pool.length : 5)];
  const choice = random(12);
  if (choice === 0) total = (total + digest(other)) | 0;
  if (choice === 1) asKeys[stem] = (asKeys[other] ?? 0) + 1;
  if (choice === 2) total += Number(stem < other) + stem.indexOf(other);
  const next = choice === 3 ? other + stem : stem + other;
  pool.push(next.length > 900 || choice === 4 ? next.slice(random(40), random(400)) : next);
}
console.log(total, digest(pool.join()), digest(JSON.stringify(asKeys)));

// A wide string that holds only Latin-1 equals the narrow one.
const wide = "€a name of some length".slice(1);
const named: any = { "a name of some length": 1 };
console.log(wide === "a name of some length", named[wide], new Set([wide, wide + ""]).size);

const haystack = "a".repeat(300000);
console.log(haystack.indexOf("a".repeat(50000) + "b"), (haystack + "b").indexOf("aaaaaaaab"));

let doubled = "ab";
try {
  for (;;) doubled += doubled;
} catch (error: any) {
  console.log(doubled.length, error.name, error.message);
}
console.log("é€😀", "lone \ud800 surrogate");
