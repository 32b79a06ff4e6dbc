import fs from "node:fs";
import { callbacks } from "./callbacks.ts";
import { globs } from "./globs.ts";
import { handles, promises } from "./promises.ts";
import { streams } from "./streams.ts";
import { root } from "./support.ts";
import { watching } from "./watching.ts";

for (const part of [callbacks, promises, handles, streams, globs, watching]) {
  console.log(`--- ${part.name}`);
  fs.mkdirSync(`${root}/${part.name}`);
  process.chdir(`${root}/${part.name}`);
  await part();
}
process.chdir("/");
fs.rmSync(root, { recursive: true });
