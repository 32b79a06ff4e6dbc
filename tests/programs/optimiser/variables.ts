// Variables that live across handlers, suspensions, loops and closures.
function attempts(limit: number): string {
  let state = 0;
  let ratio = 0.5;
  const point = { x: 1, y: 2 };
  for (let i = 0; i < limit; i++) {
    try {
      state++;
      point.x += ratio;
      if (i % 2) throw i;
      ratio *= 2;
      point.y++;
    } catch (thrown) {
      state += thrown as number;
      continue;
    } finally {
      point.y *= 2;
    }
    state *= 2;
  }
  return `${state} ${ratio} ${point.x} ${point.y}`;
}
console.log(attempts(0), attempts(5));

function* walk(start: number, flag: boolean): Generator<number, number, number> {
  const local = { sum: 0.5, items: [start, start + 1] };
  let wide = 2 ** 40;
  for (const item of local.items) {
    try {
      local.sum += yield item + wide++;
    } catch (thrown) {
      yield flag ? local.sum : (thrown as number);
    }
  }
  return local.sum + wide;
}
const walker = walk(3, true);
console.log(walker.next(), walker.next(1), walker.throw(9), walker.next());

const closures: (() => number)[] = [];
let previous = { n: 0 };
for (let i = 1; i < 4; i++) {
  const current = { n: previous.n + i };
  let half = i / 2;
  closures.push(() => (half += current.n));
  previous = current;
}
console.log(
  closures.map((f) => f() + f()),
  previous,
);

const later = async (n: number) => {
  let total = n;
  for (const part of [1, 2]) total += await part;
  return total;
};
console.log(await Promise.all([later(1), later("1" as never), later(undefined as never)]));

function many(a: number, b: number, c: number, d: number, e: number, f = 6, ...rest: number[]) {
  return [a, b, c, d, e, f, rest.length].join();
}
const indirect: any[] = [many];
console.log(
  many(1, 2, 3, 4, 5),
  indirect[0].apply(null, [1, 2, 3, 4]),
  many(...([1, 2, 3, 4, 5, 6, 7, 8] as [1, 2, 3, 4, 5])),
);
