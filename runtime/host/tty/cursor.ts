// The methods that a standard stream has only if it is a terminal.

import type { StandardStream } from "../process/process.ts";
import * as escapes from "./escapes.ts";

export function cursorTo(this: StandardStream, x: number, y: number, callback: unknown): boolean {
  return escapes.cursorTo(this, x, y, callback);
}

export function moveCursor(
  this: StandardStream,
  dx: number,
  dy: number,
  callback: unknown,
): boolean {
  return escapes.moveCursor(this, dx, dy, callback);
}

export function clearLine(this: StandardStream, direction: number, callback: unknown): boolean {
  return escapes.clearLine(this, direction, callback);
}

export function clearScreenDown(this: StandardStream, callback: unknown): boolean {
  return escapes.clearScreenDown(this, callback);
}

export function getWindowSize(this: StandardStream): (number | undefined)[] {
  return [this.columns, this.rows];
}
