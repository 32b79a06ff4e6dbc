// The promise forms of the calls that never wait for long, each over its callback form.

import { codedError } from "../../errors/codes.ts";
import { resolve } from "../../path/native.ts";
import { type Path, pathText } from "../paths.ts";
import * as callbacks from "./callbacks.ts";
import { promised } from "./tasks.ts";

export async function access(path: unknown, mode?: unknown): Promise<void> {
  return await promised((done) => callbacks.access(path, mode, done));
}

export async function chmod(path: unknown, mode: unknown): Promise<void> {
  return await promised((done) => callbacks.chmod(path, mode, done));
}

export async function chown(path: unknown, user: unknown, group: unknown): Promise<void> {
  return await promised((done) => callbacks.chown(path, user, group, done));
}

export async function lchown(path: unknown, user: unknown, group: unknown): Promise<void> {
  return await promised((done) => callbacks.lchown(path, user, group, done));
}

export async function utimes(path: unknown, accessed: unknown, modified: unknown): Promise<void> {
  return await promised((done) => callbacks.utimes(path, accessed, modified, done));
}

export async function lutimes(path: unknown, accessed: unknown, modified: unknown): Promise<void> {
  return await promised((done) => callbacks.lutimes(path, accessed, modified, done));
}

export async function copyFile(from: unknown, to: unknown, mode?: unknown): Promise<void> {
  return await promised((done) => callbacks.copyFile(from, to, mode, done));
}

export async function truncate(path: unknown, size?: unknown): Promise<void> {
  return await promised((done) => callbacks.truncate(path, size, done));
}

export async function readdir(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.readdir(path, options, done));
}

export async function link(target: unknown, path: unknown): Promise<void> {
  return await promised((done) => callbacks.link(target, path, done));
}

export async function symlink(target: unknown, path: unknown, type?: unknown): Promise<void> {
  return await promised((done) => callbacks.symlink(target, path, type, done));
}

export async function readlink(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.readlink(path, options, done));
}

export async function realpath(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.realpath.native(path, options, done));
}

export async function rename(from: unknown, to: unknown): Promise<void> {
  return await promised((done) => callbacks.rename(from, to, done));
}

export async function mkdir(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.mkdir(path, options, done));
}

export async function mkdtemp(prefix: unknown, options?: unknown): Promise<Path> {
  return await promised((done) => callbacks.mkdtemp(prefix, options, done));
}

export async function rm(path: unknown, options?: unknown): Promise<void> {
  return await promised((done) => callbacks.rm(path, options, done));
}

export async function rmdir(path: unknown, options?: unknown): Promise<void> {
  return await promised((done) => callbacks.rmdir(path, options, done));
}

export async function unlink(path: unknown): Promise<void> {
  return await promised((done) => callbacks.unlink(path, done));
}

export async function stat(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.stat(path, options, done));
}

export async function lstat(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.lstat(path, options, done));
}

export async function opendir(path: unknown, options?: unknown): Promise<unknown> {
  return await promised((done) => callbacks.opendir(path, options, done));
}

/** Only macOS has it. */
export async function lchmod(_path: unknown, _mode: unknown): Promise<void> {
  throw codedError("ERR_METHOD_NOT_IMPLEMENTED", "The lchmod() method is not implemented");
}

export async function mkdtempDisposable(prefix: unknown, options?: unknown): Promise<object> {
  // The working directory may have changed by the time that it is removed.
  const directory = resolve();
  const path = await mkdtemp(prefix, options);
  const remove = async (): Promise<void> => {
    await rm(resolve(directory, pathText(path)), { recursive: true, force: true });
  };
  return {
    __proto__: null,
    path,
    remove,
    async [Symbol.asyncDispose](): Promise<void> {
      await remove();
    },
  };
}
