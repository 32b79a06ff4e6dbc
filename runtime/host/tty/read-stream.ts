// tty.ReadStream.

import { errnoError } from "../errors/system.ts";
import { RAW_MODE } from "../io/transport.ts";
import type { NetSocket } from "../net/link.ts";
import { Socket } from "../net/socket.ts";
import { inherit } from "../stream/basics.ts";
import type { Options, Stream } from "../stream/types.ts";
import { openTerminal } from "./terminal.ts";

interface ReadStreamConstructor {
  new (descriptor: number, options?: Options): NetSocket;
  prototype: NetSocket;
}

export const ReadStream = function ReadStream(this: Stream, descriptor: number, options?: Options) {
  if (!(this instanceof ReadStream))
    return new (ReadStream as unknown as ReadStreamConstructor)(descriptor, options);
  Socket.call(this, {
    handle: openTerminal(descriptor),
    manualStart: true,
    // What is typed ahead stays with the terminal, for whichever program reads next.
    readableHighWaterMark: options?.readableHighWaterMark ?? 0,
    allowHalfOpen: options?.allowHalfOpen,
    readable: options?.readable,
    writable: options?.writable,
    signal: options?.signal,
  });
  this.isRaw = false;
  this.isTTY = true;
  return undefined;
} as unknown as ReadStreamConstructor;
inherit(ReadStream, Socket);

ReadStream.prototype.setRawMode = function (this: NetSocket, mode: unknown): NetSocket {
  // Node lets this pass once the stream has closed.
  const status = this._handle?.setOption(RAW_MODE, mode ? 1 : 0) ?? 0;
  if (status < 0) this.emit("error", errnoError(status, "setRawMode"));
  else this.isRaw = Boolean(mode);
  return this;
};
