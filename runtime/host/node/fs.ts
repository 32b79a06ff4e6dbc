import { constants } from "../fs/constants.ts";
import { missingFunction } from "../missing.ts";

export {
  accessSync,
  chownSync,
  chmodSync,
  existsSync,
  fchownSync,
  fchmodSync,
  futimesSync,
  lchownSync,
  lutimesSync,
  utimesSync,
  toUnixTimestamp as _toUnixTimestamp,
} from "../fs/attributes.ts";
export { constants } from "../fs/constants.ts";
export { appendFileSync, readFileSync, writeFileSync } from "../fs/contents.ts";
export { copyFileSync } from "../fs/copy-file.ts";
export { cpSync } from "../fs/copy-tree.ts";
export {
  closeSync,
  fdatasyncSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  readvSync,
  truncateSync,
  writeSync,
  writevSync,
} from "../fs/descriptors.ts";
export { Dir, opendirSync } from "../fs/dir.ts";
export { readdirSync, Dirent } from "../fs/entries.ts";
export { linkSync, readlinkSync, realpathSync, renameSync, symlinkSync } from "../fs/links.ts";
export { mkdirSync, mkdtempSync, mkdtempDisposableSync } from "../fs/make-directory.ts";
export { rmSync, rmdirSync, unlinkSync } from "../fs/remove.ts";
export { fstatSync, lstatSync, statSync, Stats } from "../fs/stats.ts";
export { default as promises } from "./fs/promises.ts";

// Only macOS has these.
export const lchmod = undefined;
export const lchmodSync = undefined;

const SYNCHRONOUS = "use the synchronous form, such as `fs.readFileSync`";
const STREAMS = "use `fs.readSync` and `fs.writeSync`";
const WATCHING = "poll with `fs.statSync`";
const GLOBS = "use `fs.readdirSync` with `recursive`";
const VOLUMES = "measure from outside, as with `df`";

export const appendFile = missingFunction("fs.appendFile", SYNCHRONOUS);
export const access = missingFunction("fs.access", SYNCHRONOUS);
export const chown = missingFunction("fs.chown", SYNCHRONOUS);
export const chmod = missingFunction("fs.chmod", SYNCHRONOUS);
export const close = missingFunction("fs.close", SYNCHRONOUS);
export const copyFile = missingFunction("fs.copyFile", SYNCHRONOUS);
export const cp = missingFunction("fs.cp", SYNCHRONOUS);
export const createReadStream = missingFunction("fs.createReadStream", STREAMS);
export const createWriteStream = missingFunction("fs.createWriteStream", STREAMS);
export const exists = missingFunction("fs.exists", SYNCHRONOUS);
export const fchown = missingFunction("fs.fchown", SYNCHRONOUS);
export const fchmod = missingFunction("fs.fchmod", SYNCHRONOUS);
export const fdatasync = missingFunction("fs.fdatasync", SYNCHRONOUS);
export const fstat = missingFunction("fs.fstat", SYNCHRONOUS);
export const fsync = missingFunction("fs.fsync", SYNCHRONOUS);
export const ftruncate = missingFunction("fs.ftruncate", SYNCHRONOUS);
export const futimes = missingFunction("fs.futimes", SYNCHRONOUS);
export const glob = missingFunction("fs.glob", GLOBS);
export const globSync = missingFunction("fs.globSync", GLOBS);
export const lchown = missingFunction("fs.lchown", SYNCHRONOUS);
export const link = missingFunction("fs.link", SYNCHRONOUS);
export const lstat = missingFunction("fs.lstat", SYNCHRONOUS);
export const lutimes = missingFunction("fs.lutimes", SYNCHRONOUS);
export const mkdir = missingFunction("fs.mkdir", SYNCHRONOUS);
export const mkdtemp = missingFunction("fs.mkdtemp", SYNCHRONOUS);
export const open = missingFunction("fs.open", SYNCHRONOUS);
export const openAsBlob = missingFunction("fs.openAsBlob", SYNCHRONOUS);
export const readdir = missingFunction("fs.readdir", SYNCHRONOUS);
export const read = missingFunction("fs.read", SYNCHRONOUS);
export const readv = missingFunction("fs.readv", SYNCHRONOUS);
export const readFile = missingFunction("fs.readFile", SYNCHRONOUS);
export const readlink = missingFunction("fs.readlink", SYNCHRONOUS);
export const realpath = missingFunction("fs.realpath", SYNCHRONOUS);
export const rename = missingFunction("fs.rename", SYNCHRONOUS);
export const rm = missingFunction("fs.rm", SYNCHRONOUS);
export const rmdir = missingFunction("fs.rmdir", SYNCHRONOUS);
export const stat = missingFunction("fs.stat", SYNCHRONOUS);
export const statfs = missingFunction("fs.statfs", VOLUMES);
export const statfsSync = missingFunction("fs.statfsSync", VOLUMES);
export const symlink = missingFunction("fs.symlink", SYNCHRONOUS);
export const truncate = missingFunction("fs.truncate", SYNCHRONOUS);
export const unwatchFile = missingFunction("fs.unwatchFile", WATCHING);
export const unlink = missingFunction("fs.unlink", SYNCHRONOUS);
export const utimes = missingFunction("fs.utimes", SYNCHRONOUS);
export const watch = missingFunction("fs.watch", WATCHING);
export const watchFile = missingFunction("fs.watchFile", WATCHING);
export const writeFile = missingFunction("fs.writeFile", SYNCHRONOUS);
export const write = missingFunction("fs.write", SYNCHRONOUS);
export const writev = missingFunction("fs.writev", SYNCHRONOUS);
export const ReadStream = missingFunction("fs.ReadStream", STREAMS);
export const WriteStream = missingFunction("fs.WriteStream", STREAMS);
export const FileReadStream = missingFunction("fs.FileReadStream", STREAMS);
export const FileWriteStream = missingFunction("fs.FileWriteStream", STREAMS);
export const Utf8Stream = missingFunction("fs.Utf8Stream", STREAMS);
export const opendir = missingFunction("fs.opendir", SYNCHRONOUS);

// Packages wrap this at load.
Object.assign(realpath, { native: realpath });

export function finishExports(exports: object): void {
  Object.defineProperty(exports, "F_OK", { value: constants.F_OK });
  Object.defineProperty(exports, "R_OK", { value: constants.R_OK });
  Object.defineProperty(exports, "W_OK", { value: constants.W_OK });
  Object.defineProperty(exports, "X_OK", { value: constants.X_OK });
}
