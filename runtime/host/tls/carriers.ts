// Transports over a stream that the program has made, for TLS to run on.

import { currentFrame, type Frame } from "../context/frames.ts";
import { ENOTSUP } from "../errors/system.ts";
import { queueClosing } from "../io/phases.ts";
import {
  type Address,
  type Completion,
  type Receiver,
  type Status,
  type Transport,
  WAITING,
} from "../io/transport.ts";
import { LINK, type NetSocket } from "../net/link.ts";
import { later } from "../stream/basics.ts";
import type { Stream } from "../stream/types.ts";
import { asBuffer } from "../system/encodings.ts";

/** Over any duplex stream. Such a one may answer from within a call on it, so what it gives waits for a tick. */
class StreamCarrier implements Transport {
  receiver: Receiver | undefined = undefined;
  frame: Frame = currentFrame();
  bytesRead = 0;
  bytesWritten = 0;
  protected readonly stream: Stream;

  constructor(stream: Stream) {
    this.stream = stream;
  }

  listen(): void {
    this.stream.on("data", (bytes: Uint8Array) => this.pass(bytes));
    this.stream.on("end", () => later(() => this.receiver?.onEnd(0)));
  }

  protected pass(bytes: Uint8Array): void {
    later(() => this.receiver?.onData(bytes, bytes.length));
  }

  setReading(isReading: boolean): Status {
    if (isReading) this.stream.resume();
    else this.stream.pause();
    return 0;
  }

  write(bytes: Uint8Array, done: Completion): Status {
    this.stream.write(asBuffer(bytes), (error) => done(error ?? 0));
    return WAITING;
  }

  shutDown(done: Completion): Status {
    this.stream.end(() => done(0));
    return WAITING;
  }

  close(done?: () => void): void {
    // The last of what closes is reported first, and the stream's own event is to come before ours.
    if (done !== undefined) queueClosing(done);
    this.stream.destroy();
  }

  setReferenced(isReferenced: boolean): void {
    if (isReferenced) this.stream.ref?.();
    else this.stream.unref?.();
  }

  setOption(_option: number, _value: number): number {
    return ENOTSUP;
  }

  address(_ofPeer: boolean): Address | undefined {
    return undefined;
  }
}

/** Takes over a socket's transport, so that its listeners and its encoding see nothing more. */
class SocketCarrier extends StreamCarrier implements Receiver {
  readonly #transport: Transport;

  constructor(socket: NetSocket, transport: Transport) {
    super(socket);
    this.#transport = transport;
  }

  override listen(): void {
    const socket = this.stream as NetSocket;
    const link = socket[LINK];
    const { hasPeerEnded } = link;
    link.setReading(false);
    // This keeps the socket from starting to read again.
    link.hasPeerEnded = true;
    this.#transport.receiver = this;
    while (socket.readableLength > 0) {
      const unread: unknown = socket.read();
      if (unread instanceof Uint8Array) this.pass(unread);
    }
    if (hasPeerEnded) later(() => this.onEnd(0));
  }

  onData(bytes: Uint8Array, length: number): void {
    this.stream._unrefTimer();
    this.receiver?.onData(bytes, length);
  }

  onEnd(status: Status): void {
    this.receiver?.onEnd(status);
  }

  override setReading(isReading: boolean): Status {
    return this.#transport.setReading(isReading);
  }

  /** What the socket has yet to write in the clear goes first. */
  override write(bytes: Uint8Array, done: Completion): Status {
    if (this.stream.writableLength > 0) return super.write(bytes, done);
    this.stream._unrefTimer();
    return this.#transport.write(bytes, done);
  }

  override shutDown(done: Completion): Status {
    return this.#transport.shutDown(done);
  }

  override setOption(option: number, value: number): number {
    return this.#transport.setOption(option, value);
  }

  override address(ofPeer: boolean): Address | undefined {
    return this.#transport.address(ofPeer);
  }
}

export function isNetSocket(stream: Stream): stream is NetSocket {
  return (stream as NetSocket)[LINK] !== undefined;
}

/** A socket must be connected. */
export function carrierOver(stream: Stream): Transport {
  const carrier =
    isNetSocket(stream) && stream._handle !== null
      ? new SocketCarrier(stream, stream._handle)
      : new StreamCarrier(stream);
  carrier.listen();
  return carrier;
}
