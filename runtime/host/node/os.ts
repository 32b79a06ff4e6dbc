import { codedSystemError, ENOENT, errnoMessage } from "../errors/system.ts";
import { missingFunction } from "../missing.ts";
import { process } from "../process/process.ts";
import { decodeName } from "../system/encodings.ts";
import { encodeText } from "../system/transfer.ts";

declare function isWindows(): boolean;
declare function hostSystemNames(): string;
declare function hostUserRecord(): string;

const PRIORITY = "start the program under `nice`";

function systemName(index: number): string {
  return hostSystemNames().split("\0")[index];
}

/** The name, home and shell. */
function userRecord(syscall: string): string[] {
  const record = hostUserRecord();
  if (record !== "") return record.split("\0");
  const info = { errno: ENOENT, code: "ENOENT", message: errnoMessage(ENOENT), syscall };
  throw codedSystemError("ERR_SYSTEM_ERROR", "A system error occurred", info);
}

export function arch(): string {
  return process.arch;
}

export { availableParallelism, cpus } from "../os/machine.ts";

export function endianness(): string {
  return "LE";
}

export { freemem } from "../os/machine.ts";

export const getPriority = missingFunction("os.getPriority", PRIORITY);

export function homedir(): string {
  return (
    (isWindows() ? process.env.USERPROFILE : process.env.HOME) ?? userRecord("uv_os_homedir")[1]
  );
}

export function hostname(): string {
  return systemName(1);
}

export { loadavg } from "../os/machine.ts";

export const networkInterfaces = missingFunction("os.networkInterfaces", "there is no networking");

export function platform(): string {
  return process.platform;
}

export function release(): string {
  return systemName(2);
}

export const setPriority = missingFunction("os.setPriority", PRIORITY);

function windowsTmpdir(): string {
  const { TEMP, TMP, SystemRoot, windir } = process.env;
  const path = TEMP || TMP || `${SystemRoot || windir}\\temp`;
  return path.length > 1 && path.endsWith("\\") && !path.endsWith(":\\") ? path.slice(0, -1) : path;
}

export function tmpdir(): string {
  if (isWindows()) return windowsTmpdir();
  const path = process.env.TMPDIR || process.env.TMP || process.env.TEMP || "/tmp";
  return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
}

export { totalmem } from "../os/machine.ts";

export function type(): string {
  return systemName(0);
}

export function userInfo(options: { encoding?: unknown } | undefined): object {
  const [name, home, shell] = userRecord("uv_os_get_passwd");
  const encode = (text: string): unknown => decodeName(encodeText(text), options?.encoding);
  return {
    __proto__: null,
    uid: process.geteuid(),
    gid: process.getegid(),
    username: encode(name),
    homedir: encode(home),
    shell: isWindows() ? null : encode(shell),
  };
}

export { uptime } from "../os/machine.ts";

export function version(): string {
  return systemName(3);
}

export function machine(): string {
  return systemName(4);
}

export { constants } from "../os/constants.ts";
export const EOL = isWindows() ? "\r\n" : "\n";
export const devNull = isWindows() ? "\\\\.\\nul" : "/dev/null";
