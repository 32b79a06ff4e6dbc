// Per-iteration bindings, the temporal dead zone, evaluation order and labelled jumps.
const readers: (() => number)[] = [];
for (let i = 0; i < 5; i++) {
  readers.push(() => i);
  if (i === 1) i++;
}
for (var v = 0; v < 2; v++) readers.push(() => v);
for (let i = 0, first = () => i; i < 2; i++) readers.push(first);
for (let i = 0; i < 2; readers.push(() => i), i++);
console.log(readers.map((f) => f()).join());

function attempt(f: () => unknown): string {
  try {
    return String(f());
  } catch (e) {
    return (e as Error).name;
  }
}
const readLimit = (): number => limit;
console.log(
  attempt(readLimit),
  attempt(() => typeof limit),
  attempt(() => new Later().id),
);
const limit = 5;
class Later {
  id = 1;
}
console.log(
  attempt(readLimit),
  attempt(() => new Later().id),
);
for (let round = 0; round < 2; round++) {
  const write = () => (fresh = 9);
  console.log(attempt(write));
  let fresh = round;
  console.log(attempt(write), fresh);
}

let n = 1;
const bump = (): number => (n *= 10);
n += bump();
console.log(n, n + bump() + n);
let target = [0, 0, 0];
const old = target;
let index = 0;
target[index++] = ((target = [7, 7, 7]), index++ + 5);
console.log(old.join(), target.join(), index);

const path: string[] = [];
rows: for (let r = 0; r < 4; r++) {
  cell: {
    switch (r) {
      case 0:
        continue rows;
      default:
        path.push("default");
      case 1:
        if (r === 1) break cell;
        break;
      case 3:
        try {
          break rows;
        } finally {
          path.push("finally");
        }
    }
    path.push(`body${r}`);
  }
  path.push(`end${r}`);
}
console.log(path.join());
