import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "nts-fs-")));
process.chdir(root);
process.umask(0o22);
function attempt(...actions) {
  for (const action of actions) {
    try {
      console.log(action());
    } catch (error) {
      const { name, code, errno, syscall, path, dest, message } = error;
      console.log(
        [name, code, errno, syscall, path, dest, message].join("|").replaceAll(root, "ROOT"),
      );
    }
  }
}
const text = (path) => fs.readFileSync(path, "utf8");
const tree = (path) => fs.readdirSync(path, { recursive: true }).join(" ");

// Whole files
fs.writeFileSync("a.txt", "\ufeffhé€");
fs.appendFileSync(Buffer.from("a.txt"), new Uint16Array([0x2121]));
fs.appendFileSync(new URL(`file://${root}/a.txt`), "0d0a", "hex");
fs.writeFileSync("big", "x".repeat(100_000), { mode: 0o600, flush: true });
console.log(
  fs.readFileSync("a.txt"),
  [text("a.txt")],
  fs.readFileSync("a.txt", { encoding: "base64" }),
  text("big").length,
);
console.log(
  text("/proc/self/status").startsWith("Name:"),
  fs.existsSync("a.txt"),
  fs.existsSync("b\0"),
);
attempt(
  () => text("absent"),
  () => text("."),
  () => text("a\0"),
  () => text({}),
  () => fs.readFileSync("a.txt", "what"),
  () => fs.writeFileSync("a.txt", "", { flag: "wx" }),
  () => fs.writeFileSync("a.txt", 1),
  () => fs.writeFileSync("absent/b", ""),
  () => fs.accessSync("absent", fs.constants.R_OK),
  () => fs.accessSync("a.txt", 8),
);

// Descriptors
const descriptor = fs.openSync("b", "w+");
const bytes = new Uint8Array(6);
console.log(
  fs.writeSync(descriptor, "abcdef"),
  fs.writeSync(descriptor, Buffer.from("XYZ"), 1, 2, 1),
  fs.writeSync(descriptor, "!", 0),
);
console.log(
  fs.readSync(descriptor, bytes),
  fs.readSync(descriptor, bytes, { offset: 1, position: 3n }),
  bytes,
);
console.log(
  fs.writevSync(descriptor, [bytes.subarray(1, 2), bytes.subarray(2, 3)]),
  fs.readvSync(descriptor, [bytes], 4),
  bytes,
);
fs.ftruncateSync(descriptor, 7);
fs.fsyncSync(descriptor);
console.log(fs.fstatSync(descriptor).size, text("b"));
attempt(
  () => fs.readSync(descriptor, bytes, 4, 3, 0),
  () => fs.openSync("b", "rw"),
  () => fs.closeSync(descriptor),
);
attempt(
  () => fs.closeSync(descriptor),
  () => fs.writeSync(descriptor, "a"),
  () => fs.fstatSync(-1),
);
fs.writeSync(1, "in order with the console\n");

// Standard input, which is the lowest free descriptor once it is closed.
fs.closeSync(0);
console.log(fs.openSync("b", "r"), fs.readSync(0, bytes, 0, 2, null), text(0), text("/dev/stdin"));

// Attributes and links
fs.truncateSync("b", 2);
fs.chmodSync("b", "640");
fs.utimesSync("b", 1.5, new Date(-1250));
fs.linkSync("b", "hard");
fs.symlinkSync("b", "soft");
fs.symlinkSync("circle", "circle");
const stats = fs.statSync("soft");
console.log(
  Object.keys(stats),
  stats instanceof fs.Stats,
  stats.mode.toString(8),
  stats.nlink,
  stats.size,
  stats.atimeMs,
  stats.mtime,
);
console.log(
  stats.isFile(),
  fs.lstatSync("soft").isSymbolicLink(),
  fs.statSync("b", { bigint: true }).mtimeNs,
  fs.statSync("absent", { throwIfNoEntry: false }),
);
console.log(
  fs.readlinkSync("soft", "buffer"),
  fs.realpathSync("soft") === join(root, "b"),
  fs.realpathSync.native("soft") === join(root, "b"),
);
attempt(
  () => fs.statSync("b/c"),
  () => fs.realpathSync("circle"),
  () => fs.realpathSync("absent/c"),
  () => fs.readlinkSync("b"),
  () => fs.symlinkSync("b", "soft"),
  () => fs.renameSync("absent", "c"),
  () => fs.utimesSync("b", "soon", 0),
  () => fs.chmodSync("b", "9"),
  () => process.chdir("absent"),
);

// Directories
console.log(
  fs.mkdirSync("d/e/f", { recursive: true }),
  fs.mkdirSync("d/e", { recursive: true }),
  fs.mkdirSync("d/G", 0o700),
);
fs.copyFileSync("big", "d/e/big");
fs.copyFileSync("b", "hard");
fs.renameSync("a.txt", "d/é");
fs.symlinkSync("../b", "d/link");
console.log(
  tree("d"),
  fs.readdirSync("d", { withFileTypes: true }),
  fs.statSync("d/e/big").mode.toString(8),
  text("b"),
);
const directory = fs.opendirSync("d", { recursive: true });
const names = [];
for await (const entry of directory)
  names.push(`${entry.parentPath}/${entry.name}:${entry.isDirectory()}`);
console.log(names.sort());
fs.cpSync("d", "x/copy", { recursive: true, filter: (source) => !source.endsWith("big") });
fs.cpSync("d", "y", { recursive: true, verbatimSymlinks: true });
fs.cpSync("b", "y/é", { force: false });
console.log(
  tree("x"),
  tree("y"),
  fs.readlinkSync("x/copy/link") === join(root, "b"),
  fs.readlinkSync("y/link"),
  text("y/é").length,
);
attempt(
  () => directory.readSync(),
  () => fs.mkdirSync("d"),
  () => fs.mkdirSync("b", { recursive: true }),
  () => fs.mkdirSync("b/c/d", { recursive: true }),
  () => fs.readdirSync("b"),
  () => fs.copyFileSync("big", "b", fs.constants.COPYFILE_EXCL),
  () => fs.copyFileSync("d", "c"),
  () => fs.cpSync("d", "z"),
  () => fs.cpSync("d", "d/e/inner", { recursive: true }),
  () => fs.cpSync("d", "b", { recursive: true }),
  () => fs.cpSync("b", "d"),
  () => fs.cpSync("b", "b"),
  () => fs.cpSync("absent", "c"),
  () => fs.cpSync("b", "big", { force: false, errorOnExist: true }),
  () => fs.rmdirSync("d"),
  () => fs.unlinkSync("d"),
  () => fs.rmSync("d"),
  () => fs.rmSync("absent"),
  () => fs.rmSync("absent", { force: true }),
);

// Removal takes a link away, and leaves what it leads to.
fs.symlinkSync("../d", "y/outside");
fs.rmSync("y", { recursive: true });
console.log(fs.readdirSync(".").join(" "), tree("d"));
fs.rmSync(root, { recursive: true });
console.log(fs.existsSync(root));
