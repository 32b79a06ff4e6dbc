import fs from "node:fs";
fs.statfsSync(".");
// error at missing-member-of-default.ts:2:4: `fs.statfsSync` is not implemented
