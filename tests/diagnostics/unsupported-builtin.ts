import { spawnSync } from "node:child_process";
console.log(spawnSync("ls"));
// error at unsupported-builtin.ts:2:13: `child_process.spawnSync` is not implemented
