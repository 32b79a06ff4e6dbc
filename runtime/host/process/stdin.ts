// process.stdin, whose class depends on what the descriptor is.

import { errnoError } from "../errors/system.ts";
import { constants } from "../fs/constants.ts";
import { findStatus } from "../fs/status.ts";
import { createReadStream } from "../fs/streams/create.ts";
import { hasIo } from "../io/capability.ts";
import { openStream } from "../io/streams.ts";
import { LINK, type NetSocket } from "../net/link.ts";
import { Socket } from "../net/socket.ts";
import { Readable } from "../node/stream.ts";
import type { Stream } from "../stream/types.ts";
import { ReadStream } from "../tty/read-stream.ts";
import { blockingInput } from "./blocking-stdin.ts";
import { process } from "./process.ts";

declare function hostIsTerminal(descriptor: number): boolean;

const STDIN = 0;

/** A socket reads ahead even when it is paused, which would keep the process alive. */
function stopWhenPaused(socket: NetSocket): Stream {
  socket.on("pause", () => {
    process.nextTick(() => {
      const link = socket[LINK];
      if (!link.isReading || socket.readableFlowing) return;
      socket._readableState.reading = false;
      link.setReading(false);
    });
  });
  return socket;
}

/**
 * Opening the pipe makes it non-blocking, so that waits for the first read. Many programs look only at
 * `isTTY` or `fd`, and then call `readFileSync`, which would fail if they had started before the writer.
 */
function pipedInput(): NetSocket {
  const socket = new Socket({ readable: true, writable: false }) as NetSocket;
  socket._read = (size: number): void => {
    const stream = socket._handle ?? openStream(STDIN, "PipeWrap");
    if (typeof stream === "number") return void socket.destroy(errnoError(stream, "open"));
    if (socket._handle === null) socket[LINK].attach(stream);
    Socket.prototype._read.call(socket, size);
  };
  return socket;
}

function makeInput(): Stream {
  if (hostIsTerminal(STDIN))
    return hasIo() ? stopWhenPaused(new ReadStream(STDIN)) : blockingInput(true);
  const type = findStatus(STDIN, true)?.type;
  if (type === constants.S_IFREG || (type === constants.S_IFCHR && hasIo()))
    return createReadStream(null, { fd: STDIN, autoClose: false });
  if (type === constants.S_IFDIR)
    return new Readable({
      read(this: Stream): void {
        this.push(null);
      },
    });
  return hasIo() ? stopWhenPaused(pipedInput()) : blockingInput(false);
}

export const stdin = makeInput();
stdin.fd = STDIN;
