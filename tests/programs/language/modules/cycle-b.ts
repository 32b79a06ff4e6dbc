import * as a from "./cycle-a.ts";
import { fromA, hoisted, readLeaf, variable } from "./cycle-a.ts";
export const fromB = "b";
export const readA = () => fromA;
console.log("b", hoisted(), variable, a);
for (const action of [readA, readLeaf, () => a.fromA, () => Object.keys(a)]) {
  try {
    action();
  } catch (error) {
    console.log(error.name);
  }
}
