import { readFileSync } from "node:fs";
console.log(readFileSync("a"));
// error at unsupported-builtin.ts:1:30: is not supported yet
