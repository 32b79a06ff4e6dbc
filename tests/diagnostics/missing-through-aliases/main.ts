import * as http from "node:http";
import { promises } from "node:fs";
import { files } from "./files.ts";
const alias = files;
const { promises: { statfs } } = alias;
const web = http;
const vm = await import("node:vm");
let late;
late = await import("node:os");
let statfsSync;
function unused() {
  alias.statfs("/", () => {});
}
const own = { statfsSync: () => typeof unused };
own.statfsSync();
if (process.argv[2]) alias["statfsSync"](".");
if (process.argv[3]) statfs("a");
if (process.argv[4]) console.log(web.setGlobalProxyFromEnv);
if (process.argv[5]) vm.createContext();
if (process.argv[6]) late.networkInterfaces();
if (process.argv[7]) promises.statfs("a");
if (process.argv[8]) ({ statfsSync } = alias);
if (process.argv[9]) import("node:zlib").then(({ zstdCompress }) => zstdCompress("", () => {}));
if (process.argv[10]) process.getBuiltinModule("node:v8").serialize(statfsSync);
// error at main.ts:16:27: `fs.statfsSync` is not implemented
// error at main.ts:17:22: `fs.promises.statfs` is not implemented
// error at main.ts:18:38: `http.setGlobalProxyFromEnv` is not implemented
// error at main.ts:19:25: `vm.createContext` is not implemented
// error at main.ts:20:27: `os.networkInterfaces` is not implemented
// error at main.ts:21:31: `fs.promises.statfs` is not implemented
// error at main.ts:22:25: `fs.statfsSync` is not implemented
// error at main.ts:23:69: `zlib.zstdCompress` is not implemented
// error at main.ts:24:59: `v8.serialize` is not implemented
