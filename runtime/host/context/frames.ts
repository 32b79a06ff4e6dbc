// The asynchronous context: what each AsyncLocalStorage holds. The library carries the current
// frame along to jobs and timers, in support/context-frame.ts.

/** Shared by all the work that was queued under it, so a new value makes a new frame. */
export type Frame = Map<object, unknown> | undefined;

declare function hostCurrentFrame(): Frame;
declare function hostEnterFrame(frame: Frame): void;

export function currentFrame(): Frame {
  return hostCurrentFrame();
}

export function enterFrame(frame: Frame): void {
  hostEnterFrame(frame);
}

export function runInFrame(
  frame: Frame,
  work: Function,
  receiver: unknown,
  args: unknown[],
): unknown {
  const outer = hostCurrentFrame();
  hostEnterFrame(frame);
  try {
    return Reflect.apply(work, receiver, args);
  } finally {
    hostEnterFrame(outer);
  }
}

/** Makes the callback run in the present frame, if there is one. */
export function bindToContext<F extends Function>(callback: F): F {
  const frame = hostCurrentFrame();
  if (frame === undefined) return callback;
  return function (this: unknown, ...args: unknown[]): unknown {
    return runInFrame(frame, callback, this, args);
  } as Function as F;
}
