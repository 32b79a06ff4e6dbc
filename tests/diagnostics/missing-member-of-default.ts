import fs from "node:fs";
fs.watch(".");
// error at missing-member-of-default.ts:2:4: `fs.watch` is not implemented
