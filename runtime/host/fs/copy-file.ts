import { EISDIR, ENOSYS, ENOTSUP, EPERM, type SystemError } from "../errors/system.ts";
import { CURRENT_POSITION, readSome, writeAll } from "../system/transfer.ts";
import { constants } from "./constants.ts";
import { ftruncateSync, withFile } from "./descriptors.ts";
import { threeFlags } from "./options.ts";
import { check, checkedPath, failure, type Path } from "./paths.ts";
import { statusOf } from "./status.ts";

declare function hostChangeMode(descriptor: number, mode: number): number;

const CHUNK_SIZE = 256 * 1024;

function copyContents(from: number, to: number, size: number): void {
  // Some files, such as those under /proc, give no size.
  const chunk = new Uint8Array(Math.min(size || CHUNK_SIZE, CHUNK_SIZE));
  for (;;) {
    const count = readSome(from, chunk, CURRENT_POSITION);
    if (count === 0) return;
    writeAll(to, chunk.subarray(0, count));
  }
}

function copyInto(from: number, path: Path, mode: number): void {
  const source = statusOf(from, true, "fstat");
  if (source.isDirectory) throw failure(EISDIR, "read", from);
  const exclusive = mode & constants.COPYFILE_EXCL ? constants.O_EXCL : 0;
  // It is emptied only once it is known not to be the source itself.
  withFile(path, constants.O_WRONLY | constants.O_CREAT | exclusive, source.permissions, (to) => {
    const destination = statusOf(to, true, "fstat");
    if (destination.isSameFile(source)) return;
    if (destination.type === constants.S_IFREG) {
      ftruncateSync(to);
      const result = hostChangeMode(to, source.permissions);
      if (result !== EPERM && result !== ENOSYS) check(result, "fchmod", to);
    }
    copyContents(from, to, source.size);
  });
}

export function copyFileSync(source: unknown, destination: unknown, givenMode: unknown): void {
  const from = checkedPath(source, "src");
  const to = checkedPath(destination, "dest");
  const mode = threeFlags(givenMode);
  if (mode & constants.COPYFILE_FICLONE_FORCE) throw failure(ENOTSUP, "copyfile", from, to);
  try {
    withFile(from, "r", undefined, (descriptor) => copyInto(descriptor, to, mode));
  } catch (error) {
    const errno = (error as SystemError).errno;
    throw errno === undefined ? error : failure(errno, "copyfile", from, to);
  }
}
