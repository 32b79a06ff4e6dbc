import { codedSystemError, ENOENT, errnoMessage } from "../errors/system.ts";
import { missingFunction } from "../missing.ts";
import {
  kilobyteField,
  numbersIn,
  type Processor,
  processors,
  usableProcessors,
} from "../os/linux.ts";
import { process } from "../process/process.ts";
import { decodeName } from "../system/encodings.ts";
import { encodeText } from "../system/transfer.ts";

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

export function availableParallelism(): number {
  return usableProcessors();
}

export function cpus(): Processor[] {
  return processors();
}

export function endianness(): string {
  return "LE";
}

export function freemem(): number {
  return kilobyteField("/proc/meminfo", "MemAvailable");
}

export const getPriority = missingFunction("os.getPriority", PRIORITY);

export function homedir(): string {
  return process.env.HOME ?? userRecord("uv_os_homedir")[1];
}

export function hostname(): string {
  return systemName(1);
}

export function loadavg(): number[] {
  const [one = 0, five = 0, fifteen = 0] = numbersIn("/proc/loadavg");
  return [one, five, fifteen];
}

export const networkInterfaces = missingFunction("os.networkInterfaces", "there is no networking");

export function platform(): string {
  return process.platform;
}

export function release(): string {
  return systemName(2);
}

export const setPriority = missingFunction("os.setPriority", PRIORITY);

export function tmpdir(): string {
  const path = process.env.TMPDIR || process.env.TMP || process.env.TEMP || "/tmp";
  return path.length > 1 && path.endsWith("/") ? path.slice(0, -1) : path;
}

export function totalmem(): number {
  return kilobyteField("/proc/meminfo", "MemTotal");
}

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
    shell: encode(shell),
  };
}

export function uptime(): number {
  return numbersIn("/proc/uptime")[0];
}

export function version(): string {
  return systemName(3);
}

export function machine(): string {
  return systemName(4);
}

export { constants } from "../os/constants.ts";
export const EOL = "\n";
export const devNull = "/dev/null";
