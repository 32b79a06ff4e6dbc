// The errors of failed system calls.

import { type CodedError, codedError } from "./codes.ts";
import { ERRNO_TABLE } from "./errno-table.ts";

export interface SystemError extends Error {
  errno?: number;
  code?: string;
  syscall?: string;
  path?: string;
  dest?: string;
  info?: object;
}

// Negative, as the kernel gives them.
export const EPERM = -1;
export const ENOENT = -2;
export const EBADF = -9;
export const EACCES = -13;
export const EEXIST = -17;
export const ENOTDIR = -20;
export const EISDIR = -21;
export const EINVAL = -22;
export const ENOSYS = -38;
export const ENOTEMPTY = -39;
export const ENOTSUP = -95;
export const ECANCELED = -125;

function rowOf(errno: number): string | undefined {
  const key = `\n${errno} `;
  const start = ERRNO_TABLE.indexOf(key);
  if (start < 0) return undefined;
  return ERRNO_TABLE.slice(start + key.length, ERRNO_TABLE.indexOf("\n", start + 1));
}

export function errnoName(errno: number): string {
  const row = rowOf(errno);
  return row === undefined ? `Unknown system error ${errno}` : row.slice(0, row.indexOf(" "));
}

export function errnoMessage(errno: number): string {
  const row = rowOf(errno);
  return row === undefined ? `Unknown system error ${errno}` : row.slice(row.indexOf(" ") + 1);
}

export function knownErrnos(): number[] {
  return ERRNO_TABLE.trim()
    .split("\n")
    .map((row) => parseInt(row, 10));
}

export function errorWithErrno(message: string, errno: number, syscall: string): SystemError {
  const error: SystemError = new Error(message);
  error.errno = errno;
  error.code = errnoName(errno);
  error.syscall = syscall;
  return error;
}

/** The short form, as in "kill ESRCH". */
export function errnoError(errno: number, syscall: string): SystemError {
  return errorWithErrno(`${syscall} ${errnoName(errno)}`, errno, syscall);
}

/** The form that `fs` throws, as in "ENOENT: no such file or directory, open 'a'". */
export function systemCallError(
  errno: number,
  syscall: string,
  path?: string,
  dest?: string,
): SystemError {
  let message = `${errnoName(errno)}: ${errnoMessage(errno)}, ${syscall}`;
  if (path !== undefined) message += ` '${path}'`;
  if (dest !== undefined) message += ` -> '${dest}'`;
  const error = errorWithErrno(message, errno, syscall);
  if (path !== undefined) error.path = path;
  if (dest !== undefined) error.dest = dest;
  return error;
}

export interface SystemErrorInfo {
  code: string;
  message: string;
  path?: string;
  syscall: string;
  errno: number;
}

/** The form that has a code of Node's own, and the system's in `info`. */
export function codedSystemError(code: string, summary: string, info: SystemErrorInfo): CodedError {
  const cause = `${info.syscall} returned ${info.code} (${info.message})`;
  const message = `${summary}: ${cause}${info.path === undefined ? "" : " " + info.path}`;
  const error: CodedError & SystemError = codedError(code, message);
  Object.defineProperty(error, "name", {
    value: "SystemError",
    writable: true,
    configurable: true,
  });
  error.stack = `SystemError [${code}]: ${message}`;
  error.info = info;
  error.errno = info.errno;
  error.syscall = info.syscall;
  if (info.path !== undefined) error.path = info.path;
  return error;
}
