// The frame in which AsyncLocalStorage keeps its values. Work that is queued under a frame runs
// under it. Only the host layer makes frames, so in any other program the analysis sees that there
// is never one, and removes all that depends on it.

let contextFrame: unknown = undefined;

export function hostCurrentFrame(): unknown {
  return contextFrame;
}

export function hostEnterFrame(frame: unknown): void {
  contextFrame = frame;
}

/** @inline */
export function currentFrame(): unknown {
  return contextFrame;
}

/** @inline */
export function enterFrame(frame: unknown): void {
  if (frame !== undefined) contextFrame = frame;
}

/** Each job and callback starts with no frame, whatever the one before it entered. @inline */
export function leaveFrame(): void {
  if (contextFrame !== undefined) contextFrame = undefined;
}
