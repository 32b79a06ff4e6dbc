const fs = require("node:fs");
const { watchFile } = fs;
if (process.argv[2]) fs.watch(".");
if (process.argv[3]) watchFile(".");
require("node:wasi");
// error at missing-members.cjs:3:25: `fs.watch` is not implemented
// error at missing-members.cjs:4:22: `fs.watchFile` is not implemented
// error at missing-members.cjs:5:1: 'node:wasi' is not implemented
