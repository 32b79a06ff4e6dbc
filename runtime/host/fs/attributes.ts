// A file's permissions, owner and times.

import { invalidArgType } from "../errors/codes.ts";
import { MAX_UINT32, parseFileMode, validateInteger } from "../errors/validators.ts";
import { heldPrimitive, kindOf } from "../util/kinds.ts";
import { checkedDescriptor, threeFlags } from "./options.ts";
import { check, checkedPath, type Path, type Target } from "./paths.ts";

declare function hostAccess(path: Path, mode: number): number;
declare function hostChangeMode(target: Target, mode: number): number;
declare function hostChangeOwner(
  target: Target,
  follow: boolean,
  user: number,
  group: number,
): number;
declare function hostChangeTimes(
  target: Target,
  follow: boolean,
  accessed: number,
  modified: number,
): number;

export function accessSync(given: unknown, mode: unknown): void {
  const path = checkedPath(given);
  check(hostAccess(path, threeFlags(mode)), "access", path);
}

export function existsSync(path: unknown): boolean {
  try {
    return hostAccess(checkedPath(path), 0) === 0;
  } catch {
    return false;
  }
}

export function chmodSync(given: unknown, mode: unknown): void {
  const path = checkedPath(given);
  check(hostChangeMode(path, parseFileMode(mode, "mode")), "chmod", path);
}

export function fchmodSync(given: unknown, mode: unknown): void {
  const descriptor = checkedDescriptor(given);
  check(hostChangeMode(descriptor, parseFileMode(mode, "mode")), "fchmod", descriptor);
}

function changeOwner(target: Target, syscall: string, user: unknown, group: unknown): void {
  validateInteger(user, "uid", -1, MAX_UINT32);
  validateInteger(group, "gid", -1, MAX_UINT32);
  check(hostChangeOwner(target, syscall !== "lchown", user, group), syscall, target);
}

export function chownSync(path: unknown, user: unknown, group: unknown): void {
  changeOwner(checkedPath(path), "chown", user, group);
}

export function lchownSync(path: unknown, user: unknown, group: unknown): void {
  changeOwner(checkedPath(path), "lchown", user, group);
}

export function fchownSync(descriptor: unknown, user: unknown, group: unknown): void {
  changeOwner(checkedDescriptor(descriptor), "fchown", user, group);
}

/** In seconds. A negative number stands for now. */
export function toUnixTimestamp(time: unknown, name = "time"): number {
  if (typeof time === "string" && !Number.isNaN(Number(time))) return Number(time);
  if (typeof time === "number" && Number.isFinite(time)) return time < 0 ? Date.now() / 1000 : time;
  if (kindOf(time) === "Date") return (heldPrimitive(time as Date) as number) / 1000;
  throw invalidArgType(name, "an instance of Date or an Time in seconds", time);
}

function changeTimes(target: Target, syscall: string, accessed: number, modified: number): void {
  check(hostChangeTimes(target, syscall !== "lutime", accessed, modified), syscall, target);
}

export function utimesSync(path: unknown, accessed: unknown, modified: unknown): void {
  changeTimes(checkedPath(path), "utime", toUnixTimestamp(accessed), toUnixTimestamp(modified));
}

export function lutimesSync(path: unknown, accessed: unknown, modified: unknown): void {
  changeTimes(checkedPath(path), "lutime", toUnixTimestamp(accessed), toUnixTimestamp(modified));
}

export function futimesSync(descriptor: unknown, accessed: unknown, modified: unknown): void {
  changeTimes(
    checkedDescriptor(descriptor),
    "futime",
    toUnixTimestamp(accessed, "atime"),
    toUnixTimestamp(modified, "mtime"),
  );
}
