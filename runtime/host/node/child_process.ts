import { missingFunction } from "../missing.ts";

const HELP = "run the other program from the script that starts this one";

export const ChildProcess = missingFunction("child_process.ChildProcess", HELP);
export const exec = missingFunction("child_process.exec", HELP);
export const execFile = missingFunction("child_process.execFile", HELP);
export const execFileSync = missingFunction("child_process.execFileSync", HELP);
export const execSync = missingFunction("child_process.execSync", HELP);
export const fork = missingFunction("child_process.fork", HELP);
export const spawn = missingFunction("child_process.spawn", HELP);
export const spawnSync = missingFunction("child_process.spawnSync", HELP);
