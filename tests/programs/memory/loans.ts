// Each function reads a reference, and then does something that would free it if it were only borrowed.

class Box {
  item: { n: number } | null;
  constructor(n: number) {
    this.item = { n };
  }
}

const litter = (): number => Array.from({ length: 50 }, (_, n) => ({ n })).length;
const seed = process.argv.length;

function overwritten(box: Box): number {
  const item = box.item!;
  box.item = { n: -1 };
  return litter() + item.n;
}

function throughAlias(box: Box, alias: Box): number {
  const item = box.item!;
  alias.item = null;
  return litter() + item.n;
}

function byComputedKey(box: Box, key: string): number {
  const item = box.item!;
  (box as unknown as Record<string, unknown>)[key] = null;
  return litter() + item.n;
}

let shared: Box | null = null;

function byCallback(drop: () => void): number {
  const item = shared!.item!;
  drop();
  return litter() + item.n;
}

function whileThrowing(box: Box): number {
  const item = box.item!;
  try {
    box.item = null;
    JSON.parse("{");
  } catch {
    litter();
  }
  return item.n;
}

function* acrossYield(box: Box): Generator<number> {
  const item = box.item!;
  yield 0;
  yield item.n;
}

function unlinksItsOwnBase(): number {
  type Link = { next: Link | null; n: number };
  let head: Link = { next: null, n: 0 };
  for (let n = 1; n < 100; n++) head = { next: head, n };
  let total = 0;
  while (head.next !== null) {
    const second: Link = head.next;
    head.next = second.next;
    total += litter() + second.n;
  }
  return total;
}

function growsWhileRead(list: { n: number }[]): number {
  let total = 0;
  for (const item of list) {
    if (list.length < 3000) list.push({ n: item.n + 1 }, { n: 1 });
    total += item.n;
  }
  return total;
}

/** Long enough that the buffer's header moves. */
function shiftsWhileRead(queue: { n: number }[]): number {
  let total = 0;
  for (const item of queue) total += queue.shift()!.n + item.n;
  queue.unshift({ n: 1 }, { n: 2 });
  queue.copyWithin(1, 0, 500).copyWithin(0, 700).splice(5, 300, { n: 3 });
  queue.length = 20;
  return queue.reduce((sum, item) => sum + item.n, total);
}

const one = new Box(seed);
console.log(overwritten(new Box(seed)), throughAlias(one, one), whileThrowing(new Box(seed)));
console.log(byComputedKey(new Box(seed), "meti".split("").reverse().join("")));
shared = new Box(seed);
console.log(byCallback(() => (shared = null)));
const suspended = new Box(seed);
const steps = acrossYield(suspended);
steps.next();
suspended.item = null;
console.log(litter(), steps.next().value, unlinksItsOwnBase());
const many = [{ n: seed }];
console.log(growsWhileRead(many), shiftsWhileRead(many));
