// Five channels that together tell the course of one call.

import { invalidArgType } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { process } from "../process/process.ts";
import { Channel, channel, type Subscriber } from "./channel.ts";

interface Phases<T> {
  start: T;
  end: T;
  asyncStart: T;
  asyncEnd: T;
  error: T;
}

interface Context {
  result?: unknown;
  error?: unknown;
}

export type TracingSource = string | Phases<Channel>;

const PHASES = ["start", "end", "asyncStart", "asyncEnd", "error"] as const;

function channelFor(source: TracingSource, phase: keyof Phases<Channel>): Channel {
  if (typeof source === "string") return channel(`tracing:${source}:${phase}`);
  if (typeof source !== "object" || source === null) {
    const expected = "of type string or an instance of TracingChannel or Object";
    throw invalidArgType("nameOrChannels", expected, source);
  }
  const given = source[phase];
  if (given instanceof Channel) return given;
  throw invalidArgType(`nameOrChannels.${phase}`, "an instance of Channel", given);
}

function publishError(tracing: TracingChannel, context: Context, error: unknown): void {
  context.error = error;
  tracing.error.publish(context);
}

/** The part of a call that runs before it returns. */
function traceStart(tracing: TracingChannel, context: Context, work: () => unknown): unknown {
  function traced(): unknown {
    try {
      return work();
    } catch (error) {
      publishError(tracing, context, error);
      throw error;
    } finally {
      tracing.end.publish(context);
    }
  }
  return tracing.start.runStores(context, traced, undefined);
}

export class TracingChannel {
  declare readonly start: Channel;
  declare readonly end: Channel;
  declare readonly asyncStart: Channel;
  declare readonly asyncEnd: Channel;
  declare readonly error: Channel;

  constructor(source: TracingSource) {
    for (const phase of PHASES)
      Object.defineProperty(this, phase, { value: channelFor(source, phase) });
  }

  get hasSubscribers(): boolean {
    return PHASES.some((phase) => this[phase].hasSubscribers);
  }

  subscribe(handlers: Phases<Subscriber>): void {
    for (const phase of PHASES) if (handlers[phase]) this[phase].subscribe(handlers[phase]);
  }

  unsubscribe(handlers: Phases<Subscriber>): boolean {
    let foundAll = true;
    for (const phase of PHASES) {
      if (handlers[phase] && !this[phase].unsubscribe(handlers[phase])) foundAll = false;
    }
    return foundAll;
  }

  traceSync(
    work: Function,
    context: Context = {},
    receiver?: unknown,
    ...args: unknown[]
  ): unknown {
    if (!this.hasSubscribers) return Reflect.apply(work, receiver, args);
    return traceStart(this, context, () => (context.result = Reflect.apply(work, receiver, args)));
  }

  tracePromise(
    work: Function,
    context: Context = {},
    receiver?: unknown,
    ...args: unknown[]
  ): unknown {
    if (!this.hasSubscribers) return Reflect.apply(work, receiver, args);
    const publishSettled = (): void => {
      this.asyncStart.publish(context);
      this.asyncEnd.publish(context);
    };
    const onFulfilled = (result: unknown): unknown => {
      context.result = result;
      publishSettled();
      return result;
    };
    const onRejected = (error: unknown): Promise<never> => {
      publishError(this, context, error);
      publishSettled();
      return Promise.reject(error);
    };
    return traceStart(this, context, () => {
      const result = Reflect.apply(work, receiver, args);
      if (typeof result?.then === "function") return result.then(onFulfilled, onRejected);
      process.emitWarning(
        `tracePromise was called with the function '${work.name || "<anonymous>"}', which returned a non-thenable.`,
      );
      context.result = result;
      return result;
    });
  }

  traceCallback(
    work: Function,
    position = -1,
    context: Context = {},
    receiver?: unknown,
    ...args: unknown[]
  ): unknown {
    if (!this.hasSubscribers) return Reflect.apply(work, receiver, args);
    const callback = args.at(position);
    validateFunction(callback, "callback");
    args.splice(position, 1, tracedCallback(this, context, callback));
    return traceStart(this, context, () => Reflect.apply(work, receiver, args));
  }
}

function tracedCallback(tracing: TracingChannel, context: Context, callback: Function): Function {
  return function wrappedCallback(this: unknown, error: unknown, result: unknown): unknown {
    if (error) publishError(tracing, context, error);
    else context.result = result;
    const finish = (): unknown => {
      try {
        return Reflect.apply(callback, this, arguments);
      } finally {
        tracing.asyncEnd.publish(context);
      }
    };
    return tracing.asyncStart.runStores(context, finish, undefined);
  };
}
