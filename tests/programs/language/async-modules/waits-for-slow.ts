export { slow } from "./slow.ts";
console.log("after slow");
