// The function ChildProcess and its prototype.

import { invalidArgValue } from "../errors/codes.ts";
import { EACCES, EINVAL, ENOENT, ENOSYS, errnoError } from "../errors/system.ts";
import { validateArray, validateObject, validateString } from "../errors/validators.ts";
import { type Emitter, EventEmitter } from "../events/constructor.ts";
import { inherit, later } from "../stream/basics.ts";
import type { Stream } from "../stream/types.ts";
import type { Command } from "./command.ts";
import { launch, type Launched, launchError, type ProcessHandle } from "./launch.ts";
import { signalNumber, SIGTERM } from "./signals.ts";
import { NEW_PIPE, type Stdio, stdioFrom } from "./stdio.ts";

type Pipes = typeof import("./pipes.ts");

const ESRCH = -3;
const EAGAIN = -11;
const ENFILE = -23;
const EMFILE = -24;

/** The failures that are told by an event. Any other is thrown. */
const EXPECTED_FAILURES = [EACCES, EAGAIN, EMFILE, ENFILE, ENOENT];

export interface Child extends Emitter {
  /** It closes once the process has ended, and so has each pipe that we read. */
  _closesNeeded: number;
  _closesGot: number;
  _handle: ProcessHandle | null;
  connected: boolean;
  signalCode: string | null;
  exitCode: number | null;
  killed: boolean;
  spawnfile: string | null;
  spawnargs: string[];
  pid: number | undefined;
  stdin: Stream | null;
  stdout: Stream | null;
  stderr: Stream | null;
  stdio: (Stream | null)[];
  spawn(command: Command): number;
  kill(signal?: unknown): boolean;
  ref(): void;
  unref(): void;
}

export const ChildProcess = function ChildProcess(this: Child): void {
  EventEmitter.call(this, undefined);
  this._closesNeeded = 1;
  this._closesGot = 0;
  this.connected = false;
  this.signalCode = null;
  this.exitCode = null;
  this.killed = false;
  this.spawnfile = null;
  this._handle = null;
} as unknown as { new (): Child; prototype: Child };
inherit(ChildProcess, EventEmitter);

function noteClosed(child: Child): void {
  if (++child._closesGot === child._closesNeeded)
    child.emit("close", child.exitCode, child.signalCode);
}

/** With an error, the process never started. */
function finish(child: Child, code: number | null, signal: string | null, error?: Error): void {
  child.exitCode = code;
  child.signalCode = signal;
  child._handle = null;
  child.stdin?.destroy();
  if (error === undefined) child.emit("exit", code, signal);
  else child.emit("error", error);
  // Listeners of the exit get their chance to read first.
  later(() => child.stdio.forEach(hostExport<Pipes["drain"]>("child-process/pipes.ts", "drain")));
  noteClosed(child);
}

function openPipe(child: Child, descriptor: number, launched: Launched | undefined): Stream {
  const socketFor = hostExport<Pipes["socketFor"]>("child-process/pipes.ts", "socketFor");
  const socket = socketFor(launched?.pipes[descriptor] ?? undefined, descriptor);
  if (descriptor > 0) {
    child._closesNeeded++;
    socket.on("close", () => noteClosed(child));
  }
  return socket;
}

function connect(child: Child, { sources, shared }: Stdio, launched: Launched | undefined): void {
  shared.forEach(hostExport<Pipes["giveAway"]>("child-process/pipes.ts", "giveAway"));
  const stdio = sources.map((source, i) =>
    source === NEW_PIPE ? openPipe(child, i, launched) : null,
  );
  child.stdin = stdio[0];
  child.stdout = stdio[1];
  child.stderr = stdio[2];
  child.stdio = stdio;
}

function noteStart(child: Child, { handle }: Launched): void {
  child._handle = handle;
  child.pid = handle.pid;
  later(() => child.emit("spawn"));
}

function failLater(child: Child, errno: number, { file, args }: Command): void {
  if (!EXPECTED_FAILURES.includes(errno)) throw errnoError(errno, "spawn");
  child.pid = undefined;
  later(() => finish(child, errno, null, launchError(errno, "spawn", file, args)));
}

function checkedCommand(given: Command): Command {
  validateObject(given, "options");
  const { file, args = [], cwd, envPairs, detached, uid, gid, serialization } = given;
  if (serialization !== undefined && serialization !== "json" && serialization !== "advanced") {
    const reason = "must be one of: undefined, 'json', 'advanced'";
    throw invalidArgValue("options.serialization", serialization, reason);
  }
  if (envPairs !== undefined) validateArray(envPairs, "options.envPairs");
  validateString(file, "options.file");
  validateArray(args, "options.args");
  return { file, args, cwd, envPairs, detached, uid, gid };
}

const prototype = ChildProcess.prototype;

prototype.spawn = function (this: Child, given: Command): number {
  const command = checkedCommand(given);
  const stdio = stdioFrom(given.stdio, false);
  this.spawnfile = command.file;
  this.spawnargs = command.args;
  const outcome = launch(command, stdio.sources, (code, signal) => finish(this, code, signal));
  if (typeof outcome === "number") failLater(this, outcome, command);
  else noteStart(this, outcome);
  connect(this, stdio, typeof outcome === "number" ? undefined : outcome);
  return typeof outcome === "number" ? outcome : 0;
};

prototype.kill = function (this: Child, signal?: unknown): boolean {
  const number = signal === undefined ? SIGTERM : signal === 0 ? 0 : signalNumber(signal);
  const status = this._handle === null ? ESRCH : this._handle.kill(number);
  if (status === EINVAL || status === ENOSYS) throw errnoError(status, "kill");
  if (status === 0) this.killed = true;
  else if (status !== ESRCH) this.emit("error", errnoError(status, "kill"));
  return status === 0;
};

prototype[Symbol.dispose] = function (this: Child): void {
  if (!this.killed) this.kill();
};

prototype.ref = function (this: Child): void {
  this._handle?.setReferenced(true);
};

prototype.unref = function (this: Child): void {
  this._handle?.setReferenced(false);
};
