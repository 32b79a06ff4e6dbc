const fs = require("node:fs");
const { statfsSync } = fs;
if (process.argv[2]) fs.Utf8Stream(".");
if (process.argv[3]) statfsSync(".");
require("node:wasi");
// error at missing-members.cjs:3:25: `fs.Utf8Stream` is not implemented
// error at missing-members.cjs:4:22: `fs.statfsSync` is not implemented
// error at missing-members.cjs:5:1: 'node:wasi' is not implemented
