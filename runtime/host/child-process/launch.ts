// Starting a process through the kernel.

import { ENOTSUP, errnoError, errorWithErrno, type SystemError } from "../errors/system.ts";
import { requireIo } from "../io/capability.ts";
import { Handle } from "../io/handles.ts";
import { StreamHandle } from "../io/streams.ts";
import { process } from "../process/process.ts";
import { type Command, environmentPairs } from "./command.ts";
import { signalName } from "./signals.ts";
import { NEW_PIPE } from "./stdio.ts";

declare function hostIoSpawn(texts: string, numbers: Int32Array): number;
declare function hostIoKill(handle: number, signal: number): number;

// Places among the numbers of `ioSpawn`.
const PROCESS_ID = 6;
const FIRST_SOURCE = 7;

const BEYOND_JAVA =
  "the JVM cannot share a socket with a child, nor a file that has been partly read, and needs " +
  "bash for `argv0`, setsid for `detached` and setpriv for `uid` and `gid`; use a pipe, or build native code";

type OnExit = (code: number | null, signal: string | null) => void;

export class ProcessHandle extends Handle {
  readonly pid: number;
  readonly #onExit: OnExit;

  constructor(id: number, pid: number, onExit: OnExit) {
    super(id, "ProcessWrap");
    this.pid = pid;
    this.#onExit = onExit;
    this.setActive(true);
  }

  onEvent(_kind: number, code: number, signal: number): void {
    this.close();
    const name = signal === 0 ? null : signalName(signal);
    this.#onExit(name === null ? code : null, name);
  }

  /** Only while it is open. Gives 0, or an errno. */
  kill(signal: number): number {
    return hostIoKill(this.id, signal);
  }
}

export interface Launched {
  handle: ProcessHandle;
  /** Our ends, by the child's descriptors. */
  pipes: (StreamHandle | null)[];
}

/** Gives an errno if it fails. `sources` is that of a `Stdio`. */
export function launch(command: Command, sources: number[], onExit: OnExit): Launched | number {
  requireIo();
  const { args, envPairs = environmentPairs(process.env), uid = -1, gid = -1 } = command;
  const counts = [args.length, envPairs.length, sources.length];
  const numbers = new Int32Array(counts.concat([command.detached ? 1 : 0, uid, gid, 0], sources));
  const texts = [command.file, command.cwd ?? ""].concat(args, envPairs);
  const id = hostIoSpawn(texts.map(upToZero).join("\0"), numbers);
  if (id === ENOTSUP) throw errorWithErrno(`spawn ENOTSUP: ${BEYOND_JAVA}`, id, "spawn");
  if (id < 0) return id;
  const pipes = sources.map((source, i) =>
    source === NEW_PIPE ? new StreamHandle(numbers[FIRST_SOURCE + i], "PipeWrap") : null,
  );
  return { handle: new ProcessHandle(id, numbers[PROCESS_ID], onExit), pipes };
}

/** `ChildProcess.prototype.spawn` checks no text, and one must never become two. */
function upToZero(text: string): string {
  return String(text).split("\0", 1)[0];
}

export function launchError(errno: number, call: string, file: string, args: string[]): Error {
  const error: SystemError & { spawnargs?: string[] } = errnoError(errno, `${call} ${file}`);
  error.path = file;
  error.spawnargs = args.slice(1);
  return error;
}
