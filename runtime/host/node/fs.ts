import { constants } from "../fs/constants.ts";
import { readStreamClass, writeStreamClass } from "../fs/streams/create.ts";
import { noteModuleObject } from "../fs/streams/module-object.ts";
import { lazyExport } from "../lazy.ts";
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
export {
  access,
  chmod,
  chown,
  copyFile,
  fchmod,
  fchown,
  fstat,
  ftruncate,
  futimes,
  lchown,
  link,
  lstat,
  lutimes,
  mkdir,
  mkdtemp,
  opendir,
  readdir,
  readlink,
  realpath,
  rename,
  rm,
  rmdir,
  stat,
  symlink,
  truncate,
  unlink,
  utimes,
} from "../fs/async/callbacks.ts";
export { appendFile, readFile, writeFile } from "../fs/async/contents.ts";
export { cp } from "../fs/async/copy-tree.ts";
export { close, fdatasync, fsync, open } from "../fs/async/descriptors.ts";
export { exists, read, readv, write, writev } from "../fs/async/promisified.ts";
export { glob, globSync, unwatchFile, watch, watchFile } from "../fs/on-demand.ts";
export { createReadStream, createWriteStream } from "../fs/streams/create.ts";
export { openAsBlob } from "../fs/streams/web.ts";

export const ReadStream = lazyExport(readStreamClass);
export const WriteStream = lazyExport(writeStreamClass);
export const FileReadStream = lazyExport(readStreamClass);
export const FileWriteStream = lazyExport(writeStreamClass);
export const promises = lazyExport(() => hostExport("node/fs/promises.ts", "default"));

// Only macOS has these.
export const lchmod = undefined;
export const lchmodSync = undefined;

const VOLUMES = "measure from outside, as with `df`";

export const statfs = missingFunction("fs.statfs", VOLUMES);
export const statfsSync = missingFunction("fs.statfsSync", VOLUMES);
export const Utf8Stream = missingFunction("fs.Utf8Stream", "use `fs.createWriteStream`");

export function finishExports(exports: object): void {
  noteModuleObject(exports);
  Object.defineProperty(exports, "F_OK", { value: constants.F_OK });
  Object.defineProperty(exports, "R_OK", { value: constants.R_OK });
  Object.defineProperty(exports, "W_OK", { value: constants.W_OK });
  Object.defineProperty(exports, "X_OK", { value: constants.X_OK });
}
