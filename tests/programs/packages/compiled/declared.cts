import plain from "./plain.cjs";
import * as namespace from "./plain.cjs";
import counter, { count, increment, type Unused } from "./counter.cts";
import { Erased } from "./erased.cts";
import assigned = require("./assigned.cts");

export { fromStar as renamed } from "./plain.cjs";
export * from "./plain.cjs";
export * as all from "./plain.cjs";
export const constant = 1;
export let changing = 2;
export class Shape {}
export enum Colour {
  Red,
}
const local: Erased | Unused = 3;
export { local, local as again, count };
export default "default";

export function bump(): unknown {
  changing++;
  return [increment(), count];
}

console.log(plain, namespace, counter, assigned, typeof require, Object.keys(exports));
