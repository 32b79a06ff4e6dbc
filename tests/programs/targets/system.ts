// What holds on every system, with the differences that Node has on Windows spelt out.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const isWindows = process.platform === "win32";
const slashed = (text: unknown): string => String(text).replaceAll(path.sep, "/");

function codeOf(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return (error as { code: string }).code;
  }
}

console.log(path === (isWindows ? path.win32 : path.posix), os.EOL === (isWindows ? "\r\n" : "\n"));
console.log(path.join("a", "b") === (isWindows ? "a\\b" : "a/b"), path.isAbsolute(process.cwd()));
console.log(os.platform() === process.platform, os.totalmem() >= os.freemem(), os.freemem() > 0);
console.log(os.cpus().length > 0, os.availableParallelism() > 0, os.uptime() > 0, os.type() !== "");
console.log(process.memoryUsage().rss > 0, process.pid > 0, os.loadavg().length);
console.log(path.basename(fileURLToPath(import.meta.url)));
process.env.Greeting = "héllo";
console.log(process.env.Greeting, process.env.GREETING === (isWindows ? "héllo" : undefined));

const start = process.cwd();
const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "nts-é-")));
process.chdir(root);
console.log(process.cwd() === root, fileURLToPath(pathToFileURL("x y")) === path.resolve("x y"));

const deep = path.join(...Array<string>(8).fill("long".repeat(10)));
fs.mkdirSync(deep, { recursive: true });
fs.writeFileSync(path.join(deep, "far"), "far away");
console.log(fs.readFileSync(path.resolve(deep, "far"), "utf8"));

fs.mkdirSync(path.join("tree", "branch"), { recursive: true });
fs.writeFileSync("tree/日本語😀.txt", "one\r\ntwo\n\x1a");
fs.appendFileSync("tree/日本語😀.txt", "three");
fs.copyFileSync("tree/日本語😀.txt", "tree/branch/copy");
fs.cpSync("tree", "second", { recursive: true });
fs.renameSync("second/branch/copy", "second/moved");
console.log(fs.readdirSync("second", { recursive: true }).map(slashed).sort());
console.log(JSON.stringify(fs.readFileSync("second/moved", "utf8")));

const file = fs.openSync("data", "w+");
fs.writeSync(file, "abcdef");
fs.writeSync(file, "XY", 1);
fs.writeSync(file, "gh");
fs.ftruncateSync(file, 7);
const bytes = Buffer.alloc(10);
console.log(
  bytes.toString("latin1", 0, fs.readSync(file, bytes, 0, 10, 0)),
  fs.fstatSync(file).size,
);
fs.closeSync(file);
fs.utimesSync("data", 1_000_000, 1_234_567);
fs.linkSync("data", "same");
const status = fs.statSync("same");
console.log(status.mtimeMs, status.isFile(), status.nlink, fs.statSync("tree").isDirectory());

fs.mkdirSync("many");
for (let i = 0; i < 300; i++)
  fs.writeFileSync(path.join("many", `a file with a long name ${i}`), "");
console.log(new Set(fs.readdirSync("many")).size, fs.readdirSync("many").length);
console.log(fs.readdirSync("tree", { withFileTypes: true }).map((entry) => entry.isDirectory()));

console.log(
  codeOf(() => fs.readFileSync("absent")),
  codeOf(() => fs.readFileSync("tree")),
  codeOf(() => fs.writeFileSync("tree", "")),
  codeOf(() => fs.writeFileSync("data", "", { flag: "wx" })),
  codeOf(() => fs.mkdirSync("tree")),
  codeOf(() => fs.rmdirSync("tree")),
  codeOf(() => fs.readdirSync("data")),
  codeOf(() => fs.closeSync(file)),
  codeOf(() => fs.realpathSync("absent")),
);

process.chdir(start);
fs.rmSync(root, { recursive: true });
console.log(fs.existsSync(root));

const before = performance.now();
setTimeout(() => console.log("waited", performance.now() - before >= 15), 20);
