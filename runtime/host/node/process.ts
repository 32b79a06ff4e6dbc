import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

declare const processObject: Record<string, unknown>;

export default processObject;
export { getBuiltinModule } from "../modules/builtins.ts";
export const {
  version,
  versions,
  arch,
  platform,
  release,
  config,
  features,
  title,
  argv,
  argv0,
  execArgv,
  execPath,
  pid,
  ppid,
  env,
  exitCode,
  stdout,
  stderr,
  uptime,
  hrtime,
  cwd,
  chdir,
  umask,
  kill,
  abort,
  exit,
  reallyExit,
  nextTick,
  emitWarning,
  cpuUsage,
  resourceUsage,
  memoryUsage,
  getActiveResourcesInfo,
  getuid,
  geteuid,
  getgid,
  getegid,
  domain,
  debugPort,
  sourceMapsEnabled,
} = processObject;
export const stdin = lazyExport(() => processObject.stdin);

const HELP = "do without it, or do this in the script that starts the program";

export const binding = missingFunction("process.binding", HELP);
export const dlopen = missingFunction("process.dlopen", HELP);
export const loadEnvFile = missingFunction("process.loadEnvFile", HELP);
export const threadCpuUsage = missingFunction("process.threadCpuUsage", HELP);
export const constrainedMemory = missingFunction("process.constrainedMemory", HELP);
export const availableMemory = missingFunction("process.availableMemory", HELP);
export const execve = missingFunction("process.execve", HELP);
export const ref = missingFunction("process.ref", HELP);
export const unref = missingFunction("process.unref", HELP);
export const openStdin = missingFunction("process.openStdin", HELP);
export const getgroups = missingFunction("process.getgroups", HELP);
export const setUncaughtExceptionCaptureCallback = missingFunction(
  "process.setUncaughtExceptionCaptureCallback",
  HELP,
);
export const hasUncaughtExceptionCaptureCallback = missingFunction(
  "process.hasUncaughtExceptionCaptureCallback",
  HELP,
);
export const setSourceMapsEnabled = missingFunction("process.setSourceMapsEnabled", HELP);
export const initgroups = missingFunction("process.initgroups", HELP);
export const setgroups = missingFunction("process.setgroups", HELP);
export const setegid = missingFunction("process.setegid", HELP);
export const seteuid = missingFunction("process.seteuid", HELP);
export const setgid = missingFunction("process.setgid", HELP);
export const setuid = missingFunction("process.setuid", HELP);
