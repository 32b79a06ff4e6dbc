// A child's pipes, as sockets.

import { currentFrame, type Frame } from "../context/frames.ts";
import { queueClosing, queueIoTask } from "../io/phases.ts";
import type { Receiver, Transport } from "../io/transport.ts";
import { LINK, type NetSocket } from "../net/link.ts";
import { Socket } from "../net/socket.ts";
import type { Stream } from "../stream/types.ts";

const EPIPE = -32;
const ENOTCONN = -107;

/** The pipe of a child that could not be started. */
class Abandoned implements Transport {
  receiver: Receiver | undefined = undefined;
  frame: Frame = currentFrame();
  bytesRead = 0;
  bytesWritten = 0;

  setReading(isReading: boolean): number {
    if (isReading) queueIoTask(() => this.receiver?.onEnd(0));
    return 0;
  }

  write(): number {
    return EPIPE;
  }

  shutDown(): number {
    return ENOTCONN;
  }

  close(done?: () => void): void {
    if (done !== undefined) queueClosing(done);
  }

  setReferenced(): void {}

  setOption(): number {
    return 0;
  }

  address(): undefined {
    return undefined;
  }
}

/** Those that another child now reads. */
const givenAway = new WeakSet<Stream>();

export function socketFor(pipe: Transport | undefined, descriptor: number): Stream {
  return new Socket({ handle: pipe ?? new Abandoned(), readable: descriptor > 0 });
}

/** What we went on to read would be lost to the child. */
export function giveAway(socket: NetSocket): void {
  socket[LINK].setReading(false);
  socket.pause();
  socket._readableState.reading = false;
  givenAway.add(socket);
}

/** A pipe that nobody reads would never come to its end. */
export function drain(socket: Stream | null): void {
  if (socket?.readable && !givenAway.has(socket)) socket.resume();
}
