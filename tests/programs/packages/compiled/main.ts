// A .cts file with import and export declarations does what TypeScript's output for it does.
import whole, { constant, bump, renamed, fromStar } from "./declared.cts";

console.log(whole, constant, renamed, fromStar);
console.log(bump(), bump(), whole.changing, whole.count, whole.default);
