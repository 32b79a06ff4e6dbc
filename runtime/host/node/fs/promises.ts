import { constants } from "../../fs/constants.ts";
import { missingFunction } from "../../missing.ts";

const SYNCHRONOUS = "use the synchronous form, such as `fs.readFileSync`";

export const access = missingFunction("fs.promises.access", SYNCHRONOUS);
export const copyFile = missingFunction("fs.promises.copyFile", SYNCHRONOUS);
export const cp = missingFunction("fs.promises.cp", SYNCHRONOUS);
export const glob = missingFunction("fs.promises.glob", SYNCHRONOUS);
export const open = missingFunction("fs.promises.open", SYNCHRONOUS);
export const opendir = missingFunction("fs.promises.opendir", SYNCHRONOUS);
export const rename = missingFunction("fs.promises.rename", SYNCHRONOUS);
export const truncate = missingFunction("fs.promises.truncate", SYNCHRONOUS);
export const rm = missingFunction("fs.promises.rm", SYNCHRONOUS);
export const rmdir = missingFunction("fs.promises.rmdir", SYNCHRONOUS);
export const mkdir = missingFunction("fs.promises.mkdir", SYNCHRONOUS);
export const readdir = missingFunction("fs.promises.readdir", SYNCHRONOUS);
export const readlink = missingFunction("fs.promises.readlink", SYNCHRONOUS);
export const symlink = missingFunction("fs.promises.symlink", SYNCHRONOUS);
export const lstat = missingFunction("fs.promises.lstat", SYNCHRONOUS);
export const stat = missingFunction("fs.promises.stat", SYNCHRONOUS);
export const statfs = missingFunction("fs.promises.statfs", SYNCHRONOUS);
export const link = missingFunction("fs.promises.link", SYNCHRONOUS);
export const unlink = missingFunction("fs.promises.unlink", SYNCHRONOUS);
export const chmod = missingFunction("fs.promises.chmod", SYNCHRONOUS);
export const lchmod = missingFunction("fs.promises.lchmod", SYNCHRONOUS);
export const lchown = missingFunction("fs.promises.lchown", SYNCHRONOUS);
export const chown = missingFunction("fs.promises.chown", SYNCHRONOUS);
export const utimes = missingFunction("fs.promises.utimes", SYNCHRONOUS);
export const lutimes = missingFunction("fs.promises.lutimes", SYNCHRONOUS);
export const realpath = missingFunction("fs.promises.realpath", SYNCHRONOUS);
export const mkdtemp = missingFunction("fs.promises.mkdtemp", SYNCHRONOUS);
export const mkdtempDisposable = missingFunction("fs.promises.mkdtempDisposable", SYNCHRONOUS);
export const writeFile = missingFunction("fs.promises.writeFile", SYNCHRONOUS);
export const appendFile = missingFunction("fs.promises.appendFile", SYNCHRONOUS);
export const readFile = missingFunction("fs.promises.readFile", SYNCHRONOUS);
export const watch = missingFunction("fs.promises.watch", SYNCHRONOUS);

export { constants };
export default {
  access,
  copyFile,
  cp,
  glob,
  open,
  opendir,
  rename,
  truncate,
  rm,
  rmdir,
  mkdir,
  readdir,
  readlink,
  symlink,
  lstat,
  stat,
  statfs,
  link,
  unlink,
  chmod,
  lchmod,
  lchown,
  chown,
  utimes,
  lutimes,
  realpath,
  mkdtemp,
  mkdtempDisposable,
  writeFile,
  appendFile,
  readFile,
  watch,
  constants,
};
