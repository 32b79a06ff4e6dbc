// tty.WriteStream. Most programs want it only to ask its prototype about colours, so it comes to inherit from
// Socket, and links that, when the first one is made.

import { process } from "../process/process.ts";
import type { Stream, StreamConstructor } from "../stream/types.ts";
import { clearLine, clearScreenDown, cursorTo, getWindowSize, moveCursor } from "./cursor.ts";
import type { openTerminal } from "./terminal.ts";

declare function hostColorDepth(): number;
declare function hostTerminalColumns(descriptor: number): number;
declare function hostTerminalRows(descriptor: number): number;

export function WriteStream(this: Stream | undefined, descriptor: number): Stream | undefined {
  if (!(this instanceof WriteStream))
    return new (WriteStream as unknown as new (descriptor: number) => Stream)(descriptor);
  const stream = this as Stream;
  const Socket = hostExport<StreamConstructor>("net/socket.ts", "Socket");
  const handle = hostExport<typeof openTerminal>("tty/terminal.ts", "openTerminal")(descriptor);
  Object.setPrototypeOf(WriteStream.prototype, Socket.prototype);
  Socket.call(stream, { handle, manualStart: true, readableHighWaterMark: 0 });
  stream.columns = hostTerminalColumns(descriptor);
  stream.rows = hostTerminalRows(descriptor);
  return undefined;
}

// The standard streams are built in, and count as instances where they are terminals.
Object.defineProperty(WriteStream, Symbol.hasInstance, {
  value(this: Function, object: Stream): boolean {
    if (Object.prototype.isPrototypeOf.call(this.prototype, object)) return true;
    return (
      this === WriteStream &&
      (object === process.stdout || object === process.stderr) &&
      object.isTTY === true
    );
  },
});

const prototype = WriteStream.prototype;

prototype.isTTY = true;

prototype.getColorDepth = function getColorDepth(): number {
  return hostColorDepth();
};

prototype.hasColors = function hasColors(count: unknown): boolean {
  return (typeof count === "number" ? count : 16) <= 2 ** hostColorDepth();
};

prototype.cursorTo = cursorTo;
prototype.moveCursor = moveCursor;
prototype.clearLine = clearLine;
prototype.clearScreenDown = clearScreenDown;
prototype.getWindowSize = getWindowSize;
