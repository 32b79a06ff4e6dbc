import { currentFrame, enterFrame, type Frame, runInFrame } from "../context/frames.ts";
import { codedRangeError } from "../errors/codes.ts";
import { validateFunction, validateObject, validateString } from "../errors/validators.ts";
import { missingFunction, missingObject } from "../missing.ts";

const HELP = "use AsyncLocalStorage";
const MAIN_ASYNC_ID = 1;

const frameKey = Symbol("context_frame");
const idKey = Symbol("async_id_symbol");
const triggerKey = Symbol("trigger_async_id_symbol");

let lastAsyncId = MAIN_ASYNC_ID;
/** That of the resource whose `runInAsyncScope` is on the stack. */
let runningAsyncId = MAIN_ASYNC_ID;

export class AsyncLocalStorage {
  readonly #defaultValue: unknown;
  readonly #name: string;

  constructor(options: { defaultValue?: unknown; name?: unknown } = {}) {
    validateObject(options, "options");
    this.#defaultValue = options.defaultValue;
    this.#name = options.name === undefined ? "" : `${options.name}`;
  }

  static bind(work: Function): Function {
    return AsyncResource.bind(work, undefined, undefined);
  }

  static snapshot(): Function {
    return AsyncLocalStorage.bind((work: Function, ...args: unknown[]) => work(...args));
  }

  get name(): string {
    return this.#name;
  }

  disable(): void {
    currentFrame()?.delete(this);
  }

  enterWith(store: unknown): void {
    enterFrame(new Map(currentFrame()).set(this, store));
  }

  run(store: unknown, work: Function, ...args: unknown[]): unknown {
    const outer = this.getStore();
    if (Object.is(outer, store)) return Reflect.apply(work, null, args);
    this.enterWith(store);
    try {
      return Reflect.apply(work, null, args);
    } finally {
      // What the work entered in other storages stays.
      this.enterWith(outer);
    }
  }

  exit(work: Function, ...args: unknown[]): unknown {
    return this.run(undefined, work, ...args);
  }

  getStore(): unknown {
    const frame = currentFrame();
    return frame?.has(this) ? frame.get(this) : this.#defaultValue;
  }
}

export const createHook = missingFunction("async_hooks.createHook", HELP);
export const executionAsyncId = missingFunction("async_hooks.executionAsyncId", HELP);
export const triggerAsyncId = missingFunction("async_hooks.triggerAsyncId", HELP);
export const executionAsyncResource = missingFunction("async_hooks.executionAsyncResource", HELP);
export const asyncWrapProviders = missingObject("async_hooks.asyncWrapProviders", HELP);

export class AsyncResource {
  [frameKey]: Frame = currentFrame();
  [idKey]: number = ++lastAsyncId;
  [triggerKey]: number;

  constructor(type: unknown, options: number | { triggerAsyncId?: number } = {}) {
    validateString(type, "type");
    const given = typeof options === "number" ? options : options.triggerAsyncId;
    const trigger = given === undefined ? runningAsyncId : given;
    if (!Number.isSafeInteger(trigger) || trigger < -1) {
      throw codedRangeError("ERR_INVALID_ASYNC_ID", `Invalid triggerAsyncId value: ${trigger}`);
    }
    this[triggerKey] = trigger;
  }

  static bind(work: Function, type: string | undefined, receiver: unknown): Function {
    return new AsyncResource(type || work.name || "bound-anonymous-fn").bind(work, receiver);
  }

  runInAsyncScope(work: Function, receiver: unknown, ...args: unknown[]): unknown {
    const outer = runningAsyncId;
    runningAsyncId = this[idKey];
    try {
      return runInFrame(this[frameKey], work, receiver, args);
    } finally {
      runningAsyncId = outer;
    }
  }

  /** Only hooks would hear of it. */
  emitDestroy(): this {
    return this;
  }

  asyncId(): number {
    return this[idKey];
  }

  triggerAsyncId(): number {
    return this[triggerKey];
  }

  bind(work: unknown, receiver: unknown): Function {
    validateFunction(work, "fn");
    const run = (self: unknown, args: unknown[]): unknown =>
      this.runInAsyncScope(work, self, ...args);
    function bound(this: unknown, ...args: unknown[]): unknown {
      return run(receiver === undefined ? this : receiver, args);
    }
    return Object.defineProperty(bound, "length", { value: work.length });
  }
}
