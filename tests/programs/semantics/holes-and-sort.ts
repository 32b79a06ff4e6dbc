// Holes, length writes, mutation during iteration and the stability and defaults of sort.
const sparse: number[] = new Array(4);
sparse[1] = 5;
let visits = 0;
sparse.forEach(() => visits++);
console.log(
  visits,
  0 in sparse,
  Object.keys(sparse).join(),
  Object.keys([...sparse]).join(),
  Object.keys(sparse.map((n) => n * 2)).join(),
);
console.log(
  sparse.indexOf(undefined!),
  sparse.includes(undefined!),
  sparse.findIndex((n) => n === undefined),
  sparse.flat().length,
);
console.log(sparse);

const grown = [1, 2, 3];
grown[6] = 7;
delete grown[0];
console.log(
  JSON.stringify(grown),
  grown.reduce((a, b) => a + b),
  Object.keys(grown.reverse()).join(),
);
grown.length = 1;
grown.length = 3;
console.log(grown.join("-"), 1 in grown);
const far: string[] = [];
far[4_000_000_000] = "far";
console.log(far.length, Object.keys(far).join());
try {
  grown.length = -1;
} catch (e) {
  console.log((e as Error).name);
}

const queue = [1, 2, 3];
for (const n of queue) if (n < 3) queue.push(n + 2);
const shrinking = [1, 2, 3, 4];
shrinking.forEach((n, i) => {
  if (n % 2) shrinking.splice(i, 1);
});
console.log(queue.join(), shrinking.join());

console.log([10, 9, 1, -1, 1e21].sort().join(), Float64Array.of(10, NaN, 9, -1).sort().join());
const gaps = [3, undefined, , 1].sort((a, b) => b! - a!);
console.log(gaps.length, Object.keys(gaps).join(), gaps.join());
const rows = Array.from({ length: 60 }, (_, id) => ({ id, group: (id * 7) % 4 }));
console.log(
  rows
    .toSorted((a, b) => (b.group - a.group) / 10)
    .map((r) => r.id)
    .join(""),
  rows[1].id,
);
