import { fromB, readA } from "./cycle-b.ts";
import { afterB } from "./cycle-leaf.ts";
export const fromA = "a";
export var variable = "set";
export function hoisted() {
  return "hoisted";
}
export function readLeaf() {
  return afterB;
}
console.log("a", fromB, readA(), readLeaf());
