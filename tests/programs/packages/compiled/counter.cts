export type Unused = number;
export let count = 0;
export function increment(this: unknown): unknown {
  count++;
  return this;
}
export default class Counter {}
