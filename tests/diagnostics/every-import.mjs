import "absent-one";
import { used } from "absent-two";
import { nothing } from "node:path";
console.log(used, nothing);
// error at every-import.mjs:1:8: absent-one
// error at every-import.mjs:2:22: absent-two
// error at every-import.mjs:3:10: nothing
