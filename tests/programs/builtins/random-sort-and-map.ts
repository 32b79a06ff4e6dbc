// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Seeded random work. The digests cover every comparison made and every entry visited.

let seed = 20251;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
let digest = 0;
const note = (value) => (digest = (Math.imul(digest, 31) + value) | 0);

const shapes = {
  scattered: (index, length) => random(length),
  fewValues: () => random(4),
  ascending: (index) => (random(50) === 0 ? random(1000) : index),
  descending: (index) => -index + random(2),
  blocks: (index) => (index % 173) * 3 + (Math.floor(index / 173) % 4) * 200,
};
for (const [name, keyAt] of Object.entries(shapes)) {
  for (const length of [0, 1, 2, 7, 63, 64, 65, 300, 2500]) {
    const records = Array.from({ length }, (_, index) => ({ index, key: keyAt(index, length) }));
    records.sort((a, b) => {
      note(a.index);
      note(b.index);
      return a.key - b.key;
    });
    for (const record of records) note(record.index);
  }
  console.log(name, digest);
}
for (const bias of [2, 10, 40]) {
  const inconsistent = Array.from({ length: 1500 }, (_, index) => index);
  inconsistent.sort(() => (random(bias) === 0 ? -1 : 1)).forEach(note);
  console.log("inconsistent", digest, new Set(inconsistent).size);
}
const integers = Array.from({ length: 400 }, () => (random(3) - 1) * random(10 ** (1 + random(9))));
[...integers, -(2 ** 31), 2 ** 31 - 1, 0.5].sort().forEach(note);
console.log("as text", digest);

const objects = Array.from({ length: 600 }, () => ({}));
const keyKinds = {
  integers: (n) => n * 1024,
  strings: (n) => `key${n}`,
  mixed: (n) => [n, n + 0.5, `${n}`, objects[n], BigInt(n), NaN, -0, undefined][n % 8],
};
for (const [name, keyOf] of Object.entries(keyKinds)) {
  for (const range of [3, 12, 600]) {
    const map = new Map();
    const iterators = [map.values(), map.values(), map.values()];
    for (let step = 0; step < 6000; step++) {
      const key = keyOf(random(range));
      const roll = random(100);
      const isFilling = step % 3000 < 1000;
      if (roll < (isFilling ? 60 : 2)) map.set(key, step);
      else if (roll < 85) note(Number(map.delete(key)));
      else if (roll < 92) note(map.get(key) ?? -1);
      else if (random(150) === 0) map.clear();
      else {
        const which = random(iterators.length);
        const { value, done } = iterators[which].next();
        if (done) iterators[which] = map.values();
        note(value ?? -1);
      }
      note(map.size);
    }
    map.forEach(note);
  }
  console.log(name, digest);
}
