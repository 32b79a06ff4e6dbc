// Loops whose fast copies assume integers, bounds and kinds, run until each assumption fails.
const edges = [
  0,
  -0,
  1,
  -1,
  0.5,
  -7,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 52 - 2,
  2 ** 53 - 3,
  -(2 ** 53),
  NaN,
];
const table = [3, 1, 4, 1, 5, 9, 2, 6];
const bytes = Uint8Array.from(table);
const show = (...values: unknown[]) =>
  console.log(values.map((v) => (Object.is(v, -0) ? "-0" : String(v))).join(" "));

function walk(start: number, step: number) {
  let seen = "";
  let at = start;
  for (let i = 0; i < 5; i++) {
    seen += `${table[at]}/${bytes[at * 2]}/${at | 0},`;
    at += step;
  }
  show(seen, at);
}

function multiply(start: number, factor: number) {
  let product = start;
  let bits = 0;
  let rest = 0;
  for (let i = 2; i > -3; i--) {
    product = product * factor - i * factor;
    rest = product % (factor + i);
    bits ^= product + rest;
  }
  show(product, rest, bits);
}

function count(limit: number, start: number) {
  let total = 0;
  let turns = 0;
  for (let i = start; i < limit && turns < 6; i++, turns++) total += table[i - start] ?? i;
  show(total, turns);
}

for (const first of edges) {
  for (const second of [1, -1, 0, -0, 0.5, 2 ** 26, 2 ** 31]) {
    walk(first, second);
    multiply(first, second);
    count(first + second * 4, first);
  }
}

// A sum that starts from integers alone and outgrows them.
let doubled = 1;
for (let i = 0; i < 60; i++) {
  doubled += doubled + i;
  if (i > 48) show(doubled, doubled % 1000);
}

// Some C compilers lose the sign of a quotient whose divisor is chosen from -0 and a positive number.
for (const edge of edges) show(1 / (edge > 0 ? 1 : -0) < 0);

// What a loop reads may change inside it.
const holder = { items: [1, 2, 3] as (number | undefined)[], limit: 12 };
let sum = 0;
for (let i = 0; i < holder.limit; i++) {
  sum += holder.items[i] ?? 100;
  holder.items[i + 1] = sum % 7;
  if (i === 4) holder.items = [9, 8];
  if (i === 7) holder.items.length = 2;
  if (i === 8) holder.limit = 11;
}
show(sum, holder.items);

// Ways out of nested loops, and a handler that reads their variables.
function search(rows: (number[] | null)[], wanted: number) {
  let x = 0;
  let steps = 0;
  try {
    rows: for (let y = 0; y < rows.length; y++) {
      for (x = 0; x < 4; x += wanted / 2) {
        steps += rows[y]![x] ?? 0.25;
        if (steps > 40) break rows;
        if (rows[y]![x] === wanted) continue rows;
      }
    }
  } catch (error) {
    show((error as Error).name);
  }
  show(x, steps);
}
for (const wanted of [1, 2, 3]) search([[1, 2, 3], [], [4, 2], null], wanted);

// A long queue of young objects, shifted while collections come and go.
const queue = Array.from({ length: 3000 }, (_, id) => ({ id }));
let order = 0;
for (let turn = 0; queue.length > 0; turn++) {
  order = (order * 31 + queue.shift()!.id + (queue[1]?.id ?? 0)) % 1000003;
  if (turn < 9000 && turn % 5 > 0) queue.push({ id: turn });
  if (turn % 700 === 0 && queue.length > 2) queue[2] = { id: -turn };
}
show(order, queue.shift(), queue.length);
