import { fork } from "node:child_process";
import fs from "node:fs";
console.log(fork("ls"));
fs.statfsSync(".").bsize.toFixed();
eval("1");
console.log(new BroadcastChannel("chat"));
// error at unsupported-builtin.ts:3:13: `child_process.fork` is not implemented
// error at unsupported-builtin.ts:4:4: `fs.statfsSync` is not implemented
// error at unsupported-builtin.ts:5:1: eval
// error at unsupported-builtin.ts:6:17: BroadcastChannel
