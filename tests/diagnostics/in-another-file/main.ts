import { half } from "./half.ts";
console.log(half(2));
// error at half.ts:2:3: is not assignable
