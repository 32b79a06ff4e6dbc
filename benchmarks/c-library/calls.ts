export function add(a: number, b: number): number {
  return a + b;
}

export function checkedAdd(a: number, b: number): number {
  if (a < 0) throw new RangeError(`${a} is negative`);
  return a + b;
}

export type Adder = (a: number, b: number) => number;

export function repeat(adder: Adder, count: number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total = adder(total, i);
  return total;
}
