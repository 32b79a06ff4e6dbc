// @ts-nocheck: the arguments are wrong on purpose.
import {
  ChildProcess,
  exec,
  execFile,
  execFileSync,
  execSync,
  spawn,
  spawnSync,
} from "node:child_process";
import { attempt } from "./kit.ts";

const BAD_OPTIONS = [
  { cwd: 1 },
  { cwd: "a\0" },
  { cwd: "/etc/passwd" },
  { detached: 1 },
  { uid: "a" },
  { gid: 1.5 },
  { shell: 1 },
  { shell: "a\0" },
  { argv0: 1 },
  { argv0: "\0" },
  { windowsHide: 1 },
  { env: { a: "\0" } },
  { timeout: -1 },
  { timeout: "1" },
  { signal: 1 },
  { killSignal: "x" },
  { killSignal: {} },
  { killSignal: 0 },
  { serialization: "x" },
  { stdio: "x" },
  { stdio: 1 },
  { stdio: ["x"] },
  { stdio: [{}] },
  { stdio: [true] },
  { stdio: [Buffer.from("a")] },
  { stdio: [999] },
  null,
  [],
];

export function badArguments() {
  for (const file of [undefined, "", "a\0", "/etc/passwd/x"]) attempt(() => spawn(file));
  attempt(() => spawn("true", "x"));
  attempt(() => spawn("true", ["a", "b\0"]));
  for (const options of BAD_OPTIONS) attempt(() => spawn("true", [], options));
  for (const command of [undefined, "", "a\0"]) attempt(() => exec(command));
  attempt(() => exec("true", { maxBuffer: -1 }));
  attempt(() => exec("true", {}, 1));
  attempt(() => execFile("true", "x"));
  attempt(() => execFile("true", [], "x"));
  attempt(() => execFile("true", [], {}, "x"));
  attempt(() => execSync(1));
  attempt(() => execFileSync("true", "x"));
  attempt(() => spawnSync("true", { stdio: ["ipc"] }));
  attempt(() => spawnSync("true", { input: 1 }));
  attempt(() => spawnSync("true", { input: "a", encoding: "x" }));
  attempt(() => new ChildProcess().spawn());
  attempt(() => new ChildProcess().spawn({}));
  attempt(() => new ChildProcess().spawn({ file: "a", args: 1 }));
  console.log(Reflect.ownKeys(ChildProcess.prototype));
  console.log([spawn, spawnSync, exec, execFile, execSync, execFileSync].map((f) => f.length));
}
