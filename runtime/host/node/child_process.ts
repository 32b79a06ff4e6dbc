import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

const HELP =
  "a compiled program holds no engine to run another script; build that one too, and `spawn` it";

export const ChildProcess = lazyExport(() => hostExport("child-process/child.ts", "ChildProcess"));
export const exec = lazyExport(() => hostExport("child-process/exec.ts", "exec"));
export const execFile = lazyExport(() => hostExport("child-process/exec.ts", "execFile"));
export { execFileSync, execSync, spawnSync } from "../child-process/sync.ts";
export const fork = missingFunction("child_process.fork", HELP);
export const spawn = lazyExport(() => hostExport("child-process/spawn.ts", "spawn"));
