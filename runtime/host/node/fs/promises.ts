import { missingFunction } from "../../missing.ts";

export { promiseCopy as cp } from "../../fs/async/copy-tree.ts";
export { open } from "../../fs/async/file-handle.ts";
export { appendFile, readFile, writeFile } from "../../fs/async/promised-contents.ts";
export {
  access,
  chmod,
  chown,
  copyFile,
  lchmod,
  lchown,
  link,
  lstat,
  lutimes,
  mkdir,
  mkdtemp,
  mkdtempDisposable,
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
} from "../../fs/async/promises.ts";
export { constants } from "../../fs/constants.ts";
export { iterateChanges as watch, iterateGlob as glob } from "../../fs/on-demand.ts";

export const statfs = missingFunction("fs.promises.statfs", "measure from outside, as with `df`");
