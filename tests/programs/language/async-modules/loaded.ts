import { slow } from "./slow.ts";
console.log("loaded");
export default await slow;
