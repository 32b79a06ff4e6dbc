// TLS as a transport over another. No data passes, either way, until its owner has called `open`.

import { enterFrame, type Frame } from "../context/frames.ts";
import { EBADF, ECANCELED, errorWithErrno } from "../errors/system.ts";
import { queueIoTask } from "../io/phases.ts";
import {
  type Address,
  type Completion,
  type Receiver,
  type Status,
  type Transport,
  WAITING,
} from "../io/transport.ts";
import {
  FAILED,
  HANDSHAKE_DONE,
  lastFailure,
  NEEDS_MORE,
  PEER_ENDED,
  READING_ROOM,
  type Session,
} from "./engine.ts";

const EPROTO = -71;
const ENOBUFS = -105;
/** So much is encrypted at a time, and so a large write is never held twice. */
const SLICE_SIZE = 65536;
/** A peer that provokes answers and never reads them cannot make us hold more. */
const MOST_OUTPUT = 1048576;

export interface Handshake {
  /** Takes what arrives before `begin`. The bytes are lent only for the call. */
  onEarlyBytes(bytes: Uint8Array): void;
  /** It is to verify the peer, and then call `open` or `close`. */
  onDone(session: Session): void;
}

/** A write, or with no bytes the end of writing. */
class Sending {
  rest: Uint8Array | undefined;
  readonly done: Completion;
  hasEndedSession = false;

  constructor(bytes: Uint8Array | undefined, done: Completion) {
    this.rest = bytes;
    this.done = done;
  }
}

let plaintext: Uint8Array | undefined;

export class TlsTransport implements Transport, Receiver {
  receiver: Receiver | undefined = undefined;
  bytesRead = 0;
  bytesWritten = 0;
  readonly #inner: Transport;
  readonly #handshake: Handshake;
  /** Undefined before `begin`, and after `close`. */
  session: Session | undefined = undefined;
  #isHandshaking = true;
  #isOpen = false;
  #isClosed = false;
  #isWanted = false;
  #isInnerReading = false;
  #isInnerWriting = false;
  #isPumping = false;
  /** Whether the session may hold input that has yet to be read. */
  #hasBacklog = false;
  /** How the inner transport has ended, which is passed on after the backlog. */
  #innerEnd: Status | undefined = undefined;
  #hasReportedEnd = false;
  #sending: Sending | undefined = undefined;

  constructor(inner: Transport, handshake: Handshake) {
    this.#inner = inner;
    this.#handshake = handshake;
    inner.receiver = this;
    this.#adjustReading();
  }

  get frame(): Frame {
    return this.#inner.frame;
  }

  set frame(frame: Frame) {
    this.#inner.frame = frame;
  }

  /** `early` is what has arrived so far. */
  begin(session: Session, early?: Uint8Array): void {
    if (this.#isClosed) return session.release();
    this.session = session;
    if (early !== undefined) session.receive(early);
    this.#pumpSoon();
  }

  open(): void {
    this.#isOpen = true;
  }

  setReading(isReading: boolean): Status {
    this.#isWanted = isReading;
    if (this.#isPumping) return 0;
    if (isReading && this.#hasBacklog) this.#pumpSoon();
    else this.#adjustReading();
    return 0;
  }

  onData(bytes: Uint8Array, length: number): void {
    if (this.session === undefined) return this.#handshake.onEarlyBytes(bytes.subarray(0, length));
    this.session.receive(bytes.subarray(0, length));
    this.#pump();
  }

  onEnd(status: Status): void {
    this.#innerEnd ??= status;
    if (this.session === undefined) this.#reportEnd(status);
    else this.#pump();
  }

  #wantsInput(): boolean {
    return !this.#hasReportedEnd && (this.#isHandshaking || (this.#isOpen && this.#isWanted));
  }

  #adjustReading(): void {
    const isReading = this.#wantsInput() && !this.#hasBacklog;
    if (isReading === this.#isInnerReading || this.#innerEnd !== undefined || this.#isClosed)
      return;
    this.#isInnerReading = isReading;
    const status = this.#inner.setReading(isReading);
    if (status !== 0) queueIoTask(() => this.#reportEnd(status));
  }

  /** A transport never calls back from within a call on it. */
  #pumpSoon(): void {
    queueIoTask(() => {
      enterFrame(this.frame);
      this.#pump();
    });
  }

  /** If the receiver throws, the rest of the backlog is still due. */
  #pump(): void {
    if (this.#isPumping) return;
    this.#isPumping = this.#hasBacklog = true;
    try {
      while (this.#hasBacklog && this.#wantsInput() && this.session) this.#readOnce(this.session);
    } catch (error) {
      this.#pumpSoon();
      throw error;
    } finally {
      this.#isPumping = false;
    }
    this.#adjustReading();
    this.#advance();
  }

  #readOnce(session: Session): void {
    const outcome = session.read((plaintext ??= new Uint8Array(READING_ROOM)));
    if (outcome === NEEDS_MORE) {
      this.#hasBacklog = false;
      if (this.#innerEnd !== undefined) this.#reportEnd(this.#innerEnd);
    } else if (outcome === HANDSHAKE_DONE) {
      this.#isHandshaking = false;
      this.#handshake.onDone(session);
    } else if (outcome === PEER_ENDED) this.#reportEnd(0);
    else if (outcome === FAILED) this.#fail(session, lastFailure());
    else {
      this.bytesRead += outcome;
      this.receiver?.onData(plaintext, outcome);
    }
  }

  /** Node blames a write, if one was waiting for the handshake. */
  #fail(session: Session, error: Error): void {
    if (!this.#isInnerWriting && session.outputSize() > 0) this.#flush(session);
    const isWriting = this.#isHandshaking && this.#sending?.rest !== undefined;
    const cause = isWriting
      ? errorWithErrno(`write EPROTO ${error.message}`, EPROTO, "write")
      : error;
    this.#reportEnd(cause);
  }

  #reportEnd(status: Status): void {
    if (this.#hasReportedEnd && status === 0) return;
    this.#hasReportedEnd = true;
    this.receiver?.onEnd(status);
  }

  write(bytes: Uint8Array, done: Completion): Status {
    this.bytesWritten += bytes.length;
    return this.#start(new Sending(bytes, done));
  }

  shutDown(done: Completion): Status {
    return this.#start(new Sending(undefined, done));
  }

  #start(sending: Sending): Status {
    if (this.#isClosed) return EBADF;
    this.#sending = sending;
    if (!this.#isOpen) return WAITING;
    const status = this.#send();
    if (status !== WAITING) this.#sending = undefined;
    return status;
  }

  #flush(session: Session): Status {
    const status = this.#inner.write(session.takeOutput(), (result) => {
      this.#isInnerWriting = false;
      if (result === 0) this.#advance();
      else this.#finishSending(result);
    });
    this.#isInnerWriting = status === WAITING;
    return status;
  }

  /** Sends what the session has, and then what is waiting. Gives how that ended, or else WAITING. */
  #send(): Status {
    const session = this.session;
    if (session === undefined) return WAITING;
    if (this.#isInnerWriting) return session.outputSize() > MOST_OUTPUT ? ENOBUFS : WAITING;
    for (;;) {
      const status = session.outputSize() > 0 ? this.#flush(session) : 0;
      const sending = this.#sending;
      if (status !== 0 || sending === undefined) return status;
      if (!this.#isOpen) return WAITING;
      const { rest } = sending;
      if (rest === undefined) {
        if (sending.hasEndedSession) return this.#shutDownInner(sending);
        sending.hasEndedSession = true;
        session.end();
      } else {
        if (rest.length === 0) return 0;
        if (!session.write(rest.subarray(0, SLICE_SIZE))) return lastFailure();
        sending.rest = rest.subarray(SLICE_SIZE);
      }
    }
  }

  #shutDownInner(sending: Sending): Status {
    const status = this.#inner.shutDown(sending.done);
    if (status === WAITING) this.#sending = undefined;
    return status;
  }

  #advance(): void {
    const status = this.#send();
    if (status !== WAITING) this.#finishSending(status);
  }

  /** A failure that no write is there to take ends the reading. */
  #finishSending(status: Status): void {
    const sending = this.#sending;
    this.#sending = undefined;
    if (sending !== undefined) sending.done(status);
    else if (status !== 0) this.#reportEnd(status);
  }

  close(done?: () => void): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.session?.release();
    this.session = this.receiver = this.#inner.receiver = undefined;
    this.#inner.close(() => {
      this.#finishSending(ECANCELED);
      done?.();
    });
  }

  setReferenced(isReferenced: boolean): void {
    this.#inner.setReferenced(isReferenced);
  }

  setOption(option: number, value: number): number {
    return this.#inner.setOption(option, value);
  }

  address(ofPeer: boolean): Address | undefined {
    return this.#inner.address(ofPeer);
  }
}
