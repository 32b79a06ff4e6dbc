import fs from "node:fs";
fs.Utf8Stream(".");
// error at missing-member-of-default.ts:2:4: `fs.Utf8Stream` is not implemented
