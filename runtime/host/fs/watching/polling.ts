// `fs.watchFile`, which compares a file's status from time to time.

import { validateFunction, validateUint32 } from "../../errors/validators.ts";
import { type Emitter, EventEmitter, type Listener } from "../../events/constructor.ts";
import { queueIoTask } from "../../io/phases.ts";
import { resolve } from "../../path/native.ts";
import { process } from "../../process/process.ts";
import { clearInterval, setInterval, type Timer } from "../../timers/callbacks.ts";
import { checkedPath, pathText } from "../paths.ts";
import { statsFor } from "../stats.ts";
import { Status, tryStatus } from "../status.ts";

interface PollingOptions {
  bigint?: unknown;
  interval?: unknown;
  persistent?: unknown;
}

type Interval = Timer & { ref(): unknown };

const USUAL_INTERVAL = 5007;

const Base = EventEmitter as unknown as new () => Emitter;

/** By full path. All the listeners of a file share one. */
const watchers = new Map<string, StatWatcher>();

class StatWatcher extends Base {
  readonly #path: string;
  readonly #isExact: boolean;
  #timer: Interval | undefined;
  /** The latest that could be had. */
  #status = new Status();
  /** Of the latest poll, or 0. */
  #errno = 0;

  constructor(
    path: string,
    { bigint, interval = USUAL_INTERVAL, persistent = true }: PollingOptions,
  ) {
    super();
    validateUint32(interval, "interval");
    this.#path = path;
    this.#isExact = Boolean(bigint);
    this.#timer = setInterval(
      () => this.#compare(tryStatus(this.#path, true)),
      interval,
    ) as Interval;
    if (!persistent) this.unref();
    const status = tryStatus(path, true);
    if (typeof status === "number") queueIoTask(() => this.#compare(status));
    else this.#status = status;
  }

  /** A file that is absent has a status of zeros. */
  #compare(found: Status | number): void {
    const before = this.#status;
    const isAbsent = typeof found === "number";
    const hasChanged = isAbsent
      ? found !== this.#errno
      : this.#errno !== 0 || found.hasChangedFrom(before);
    this.#errno = isAbsent ? found : 0;
    if (!isAbsent) this.#status = found;
    if (hasChanged && this.#timer !== undefined)
      this.emit(
        "change",
        statsFor(isAbsent ? new Status() : found, this.#isExact),
        statsFor(before, this.#isExact),
      );
  }

  stop(): void {
    if (this.#timer === undefined) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    process.nextTick(() => this.emit("stop"));
  }

  ref(): this {
    this.#timer?.ref();
    return this;
  }

  unref(): this {
    this.#timer?.unref();
    return this;
  }
}

export function startPolling(given: unknown, options: unknown, last: unknown): StatWatcher {
  const path = resolve(pathText(checkedPath(given)));
  const hasOptions = typeof options === "object" && options !== null;
  const listener = hasOptions ? last : options;
  validateFunction(listener, "listener");
  const watcher = watchers.get(path) ?? new StatWatcher(path, hasOptions ? options : {});
  watchers.set(path, watcher);
  watcher.on("change", listener as Listener);
  return watcher;
}

export function stopPolling(given: unknown, listener: unknown): void {
  const path = resolve(pathText(checkedPath(given)));
  const watcher = watchers.get(path);
  if (watcher === undefined) return;
  const going =
    typeof listener === "function" ? [listener as Listener] : watcher.listeners("change");
  for (const each of going) watcher.removeListener("change", each);
  if (watcher.listenerCount("change") > 0) return;
  watcher.stop();
  watchers.delete(path);
}
