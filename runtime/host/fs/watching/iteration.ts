// `fs.promises.watch`.

import { codedError, invalidArgValue } from "../../errors/codes.ts";
import { validateBoolean, validateInteger, validateObject } from "../../errors/validators.ts";
import { abortError } from "../../events/sources.ts";
import { process } from "../../process/process.ts";
import { startWatcher, type WatchOptions } from "./watcher.ts";

interface QueueOptions extends WatchOptions {
  maxQueue?: unknown;
  overflow?: unknown;
}

const USUAL_QUEUE = 2048;

/** The changes that the program has not yet taken. */
class ChangeQueue {
  readonly changes: object[] = [];
  failure: unknown = undefined;
  wake: (() => void) | undefined = undefined;
  readonly #limit: number;
  readonly #failsWhenFull: boolean;

  constructor({ maxQueue = USUAL_QUEUE, overflow = "ignore" }: QueueOptions) {
    validateInteger(maxQueue, "options.maxQueue");
    if (overflow !== "ignore" && overflow !== "error")
      throw invalidArgValue("options.overflow", overflow, "must be one of: 'ignore', 'error'");
    this.#limit = maxQueue;
    this.#failsWhenFull = overflow === "error";
  }

  add(eventType: string, filename: unknown): void {
    if (this.changes.length < this.#limit)
      this.changes.push({ __proto__: null, eventType, filename });
    else if (!this.#failsWhenFull) process.emitWarning("fs.watch maxQueue exceeded");
    else
      this.fail(
        codedError(
          "ERR_FS_WATCH_QUEUE_OVERFLOW",
          `fs.watch() queued more than ${this.#limit} events`,
        ),
      );
    this.wake?.();
  }

  fail(error: unknown): void {
    this.failure ??= error;
    this.wake?.();
  }
}

export async function* changesTo(
  path: unknown,
  options: QueueOptions = {},
): AsyncGenerator<object> {
  validateObject(options, "options");
  const { persistent = true, signal } = options as QueueOptions;
  validateBoolean(persistent, "options.persistent");
  const queue = new ChangeQueue(options);
  if (signal?.aborted) throw abortError(signal);
  const watcher = startWatcher(path, options, (kind: string, name: unknown) =>
    queue.add(kind, name),
  );
  watcher.on("error", (error) => queue.fail(error));
  watcher.on("close", () => queue.wake?.());
  try {
    while (!signal?.aborted) {
      if (queue.failure !== undefined) throw queue.failure;
      if (queue.changes.length > 0) yield queue.changes.shift() as object;
      else await new Promise<void>((resolve) => (queue.wake = resolve));
    }
    throw abortError(signal);
  } finally {
    watcher.close();
  }
}
