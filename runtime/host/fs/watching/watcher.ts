// `fs.watch`, and the FSWatcher that it gives.

import { ENOENT } from "../../errors/system.ts";
import { type Emitter, EventEmitter, type Listener } from "../../events/constructor.ts";
import { addAbortListener } from "../../events/sources.ts";
import { resolve } from "../../path/native.ts";
import { process } from "../../process/process.ts";
import { decodeName } from "../../system/encodings.ts";
import { decodeText } from "../../system/transfer.ts";
import {
  flagOption,
  nameEncoding,
  type Options,
  type OptionsArgument,
  optionsIn,
} from "../options.ts";
import { checkedPath, type Path, pathText } from "../paths.ts";
import { findStatus } from "../status.ts";
import { type Observer, type Watch, watchFailure, watchPath } from "./handle.ts";
import type { ignoringTest, NameTest } from "./ignoring.ts";
import { TreeWatch } from "./tree.ts";

export interface WatchOptions extends Options {
  persistent?: unknown;
  ignore?: unknown;
  throwIfNoEntry?: unknown;
}

const Base = EventEmitter as unknown as new () => Emitter;

/** Undefined if there is no such file, and the options allow that. */
function beginWatch(path: Path, options: WatchOptions, observer: Observer): Watch | undefined {
  const isRecursive = flagOption(options.recursive ?? undefined, "options.recursive", false);
  if (isRecursive && findStatus(path, true)?.isDirectory)
    return new TreeWatch(resolve(pathText(path)), observer);
  const watch = watchPath(path, observer);
  if (typeof watch !== "number") return watch;
  if (watch === ENOENT && options.throwIfNoEntry === false) return undefined;
  throw watchFailure(watch, path);
}

function ignoringIn({ ignore }: WatchOptions): NameTest | undefined {
  if (ignore === undefined || ignore === null) return undefined;
  return hostExport<typeof ignoringTest>("fs/watching/ignoring.ts", "ignoringTest")(ignore);
}

export class FSWatcher extends Base {
  #watch: Watch | undefined;

  constructor(path: Path, options: WatchOptions, encoding: unknown) {
    super();
    const isIgnored = ignoringIn(options);
    this.#watch = beginWatch(path, options, {
      onChange: (kind, name) => {
        if (!isIgnored?.(decodeText(name)))
          this.emit("change", kind, name.length === 0 ? null : decodeName(name, encoding));
      },
      onError: (error) => {
        this.#stop();
        this.emit("error", error);
      },
    });
    if (options.persistent === false) this.unref();
  }

  #stop(): void {
    this.#watch?.close();
    this.#watch = undefined;
  }

  close(): void {
    if (this.#watch === undefined) return;
    this.#stop();
    process.nextTick(() => this.emit("close"));
  }

  ref(): this {
    this.#watch?.setReferenced(true);
    return this;
  }

  unref(): this {
    this.#watch?.setReferenced(false);
    return this;
  }
}

export function startWatcher(
  path: unknown,
  given: OptionsArgument | Listener,
  last?: unknown,
): FSWatcher {
  if (typeof given === "function") return startWatcher(path, undefined, given);
  const encoding = nameEncoding(given);
  const options = optionsIn(given);
  const watcher = new FSWatcher(checkedPath(path), options, encoding);
  if (last) watcher.on("change", last as Listener);
  if (options.signal) {
    const listening = addAbortListener(options.signal, () => watcher.close());
    watcher.once("close", () => listening[Symbol.dispose]());
  }
  return watcher;
}
