console.log("counter");
export let count = 0;
export function increment() {
  return ++count;
}
export function receiver() {
  return this;
}
export class Shape {
  sides = 3;
}
export const ambiguous = 1;
const odd = "odd";
export { odd as "odd name" };
export default function () {}
