// Moving a terminal's cursor and clearing its screen, as `node:readline` does it.

import { codedTypeError, invalidArgValue } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import { process } from "../process/process.ts";

type Stream = { write(text: string, callback?: any): boolean } | null | undefined;
type Position = number | Function | undefined;

export const CLEAR_DOWN = "\x1b[0J";

export function placingSequence(x: number, y: number | undefined): string {
  return y === undefined ? `\x1b[${x + 1}G` : `\x1b[${y + 1};${x + 1}H`;
}

function step(distance: number, back: string, forward: string): string {
  if (distance < 0) return `\x1b[${-distance}${back}`;
  return distance > 0 ? `\x1b[${distance}${forward}` : "";
}

export function movingSequence(dx: number, dy: number): string {
  return step(dx, "D", "C") + step(dy, "A", "B");
}

export function clearingSequence(direction: number): string {
  return `\x1b[${direction < 0 ? 1 : direction > 0 ? 0 : 2}K`;
}

/** With no stream or nothing to write, only the callback is left to call. */
function send(stream: Stream, sequence: string, callback: unknown): boolean {
  if (callback !== undefined) validateFunction(callback, "callback");
  if (stream && sequence !== "") return stream.write(sequence, callback);
  if (callback !== undefined) process.nextTick(() => callback(null));
  return true;
}

export function cursorTo(stream: Stream, x: Position, y: Position, callback: unknown): boolean {
  if (typeof y === "function") return cursorTo(stream, x, undefined, y);
  if (Number.isNaN(x)) throw invalidArgValue("x", x);
  if (Number.isNaN(y)) throw invalidArgValue("y", y);
  if (typeof x === "number")
    return send(stream, placingSequence(x, typeof y === "number" ? y : undefined), callback);
  if (!stream || typeof y !== "number") return send(stream, "", callback);
  const message = "Cannot set cursor row without setting its column";
  throw codedTypeError("ERR_INVALID_CURSOR_POS", message);
}

export function moveCursor(stream: Stream, dx: number, dy: number, callback: unknown): boolean {
  return send(stream, movingSequence(dx, dy), callback);
}

export function clearLine(stream: Stream, direction: number, callback: unknown): boolean {
  return send(stream, clearingSequence(direction), callback);
}

export function clearScreenDown(stream: Stream, callback: unknown): boolean {
  return send(stream, CLEAR_DOWN, callback);
}
