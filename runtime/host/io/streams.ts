// @hot
// The kernel's streams: connections, pipes and terminals.

import { EBADF, ECANCELED } from "../errors/system.ts";
import { decodeText } from "../system/transfer.ts";
import { requireIo } from "./capability.ts";
import { CONNECTED, DATA, END, Handle, WRITTEN } from "./handles.ts";
import {
  type Address,
  type Completion,
  type Receiver,
  type Transport,
  WAITING,
} from "./transport.ts";

declare function hostIoConnect(
  address: string,
  port: number,
  from: string,
  fromPort: number,
): number;
declare function hostIoOpenStream(descriptor: number): number;
declare function hostIoAddress(handle: number, ofPeer: boolean, result: Uint8Array): number;
declare function hostIoSetOption(handle: number, option: number, value: number): number;
declare function hostIoTryWrite(handle: number, bytes: Uint8Array, length: number): number;
declare function hostIoWrite(handle: number, bytes: Uint8Array): number;
declare function hostIoRelease(handle: number): void;
declare function hostIoShutDown(handle: number): number;

const READING = 0;
const ADDRESS_SIZE = 128;

/** In place of a port, for a socket that has a path. */
export const NO_PORT = -1;

export function addressOf(handle: Handle, ofPeer: boolean): Address | undefined {
  const text = new Uint8Array(ADDRESS_SIZE);
  const port = handle.isOpen() ? hostIoAddress(handle.id, ofPeer, text) : EBADF;
  if (port < 0) return undefined;
  const address = decodeText(text.subarray(0, text.indexOf(0)));
  return { address, family: address.includes(":") ? "IPv6" : "IPv4", port };
}

export class StreamHandle extends Handle implements Transport {
  receiver: Receiver | undefined = undefined;
  bytesRead = 0;
  bytesWritten = 0;
  private onConnected: Completion | undefined = undefined;
  private onWritten: Completion | undefined = undefined;
  private onShutDown: Completion | undefined = undefined;

  awaitConnection(done: Completion): void {
    this.onConnected = done;
    this.changeRequests(1);
  }

  setReading(isReading: boolean): number {
    const status = this.setOption(READING, isReading ? 1 : 0);
    if (status === 0) this.setActive(isReading);
    return status;
  }

  setOption(option: number, value: number): number {
    return this.isOpen() ? hostIoSetOption(this.id, option, value) : EBADF;
  }

  address(ofPeer: boolean): Address | undefined {
    return addressOf(this, ofPeer);
  }

  write(bytes: Uint8Array, done: Completion): number {
    const taken = this.writeAtOnce(bytes, bytes.length);
    if (taken < 0) return taken;
    return taken === bytes.length ? 0 : this.writeLater(bytes.subarray(taken), done);
  }

  /** As `write`, for the start of a buffer that the caller goes on to use again. */
  writeLent(bytes: Uint8Array, length: number, done: Completion): number {
    const taken = this.writeAtOnce(bytes, length);
    if (taken < 0) return taken;
    return taken === length ? 0 : this.writeLater(bytes.slice(taken, length), done);
  }

  /** Gives how many bytes the system took, or an errno. */
  writeAtOnce(bytes: Uint8Array, length: number): number {
    if (!this.isOpen()) return EBADF;
    const taken = hostIoTryWrite(this.id, bytes, length);
    if (taken > 0) this.bytesWritten += taken;
    return taken;
  }

  private writeLater(bytes: Uint8Array, done: Completion): number {
    this.bytesWritten += bytes.length;
    const status = hostIoWrite(this.id, bytes);
    if (status < 0) return status;
    this.onWritten = done;
    this.changeRequests(1);
    return WAITING;
  }

  shutDown(done: Completion): number {
    const status = this.isOpen() ? hostIoShutDown(this.id) : EBADF;
    if (status < 0) return status;
    this.onShutDown = done;
    this.changeRequests(1);
    return WAITING;
  }

  override close(done?: () => void): void {
    super.close(() => {
      this.completeConnection(ECANCELED);
      this.completeWrite(ECANCELED);
      this.completeShutDown(ECANCELED);
      done?.();
    });
  }

  onEvent(kind: number, value: number, _extra: number, data: Uint8Array): void {
    if (kind === DATA) {
      this.bytesRead += value;
      this.receiver?.onData(data, value);
    } else if (kind === END) {
      this.setActive(false);
      this.receiver?.onEnd(value);
    } else if (kind === WRITTEN) this.completeWrite(value);
    else if (kind === CONNECTED) this.completeConnection(value);
    else this.completeShutDown(value);
  }

  private completeConnection(status: number): void {
    const done = this.onConnected;
    this.onConnected = undefined;
    this.complete(done, status);
  }

  private completeWrite(status: number): void {
    const done = this.onWritten;
    this.onWritten = undefined;
    hostIoRelease(this.id);
    this.complete(done, status);
  }

  private completeShutDown(status: number): void {
    const done = this.onShutDown;
    this.onShutDown = undefined;
    this.complete(done, status);
  }

  private complete(done: Completion | undefined, status: number): void {
    if (done === undefined) return;
    this.changeRequests(-1);
    done(status);
  }
}

/** Gives the stream, whose `awaitConnection` is to be called next, or an errno. */
export function connectStream(
  address: string,
  port: number,
  from: string,
  fromPort: number,
): StreamHandle | number {
  requireIo();
  const id = hostIoConnect(address, port, from, fromPort);
  return id < 0 ? id : new StreamHandle(id, port === NO_PORT ? "PipeWrap" : "TCPSocketWrap");
}

/** Gives EINVAL for a file, which is no stream. */
export function openStream(descriptor: number, resourceName: string): StreamHandle | number {
  requireIo();
  const id = hostIoOpenStream(descriptor);
  return id < 0 ? id : new StreamHandle(id, resourceName);
}
