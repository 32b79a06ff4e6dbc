import fs from "node:fs";
import { getPriority } from "node:os";
if (process.argv[2]) fs.statfsSync(".");
if (process.argv[3]) getPriority();
// error at missing-in-compiled-imports.cts:3:25: `fs.statfsSync` is not implemented
// error at missing-in-compiled-imports.cts:4:22: `os.getPriority` is not implemented
