// The controller of a byte stream, which can fill the reader's own buffers.

import { invalidArgRange, invalidArgValue } from "../errors/codes.ts";
import { invalidState } from "./arguments.ts";
import { Space, transfer } from "./byte-views.ts";
import { Queue } from "./queue.ts";
import { Controller, type ReadRequest } from "./readable-core.ts";

/** The source's chance to write into the first space. It lapses when that changes. */
export interface Invitation {
  view: Uint8Array | undefined;
  /** The `byobRequest` that stands for it. */
  face: object | undefined;
}

export class ByteController extends Controller {
  readonly #chunks = new Queue<{ bytes: Uint8Array }>();
  readonly #spaces = new Queue<Space>();
  readonly #autoAllocation: number | undefined;
  #queuedBytes = 0;
  #invitation: Invitation | undefined;

  constructor(highWaterMark: number, autoAllocation?: number) {
    super(highWaterMark);
    this.#autoAllocation = autoAllocation;
  }

  get carriesBytes(): boolean {
    return true;
  }

  get invitation(): Invitation | undefined {
    if (this.#spaces.length === 0) return undefined;
    return (this.#invitation ??= { view: this.#spaces.peek().unfilled(), face: undefined });
  }

  protected get queuedSize(): number {
    return this.#queuedBytes;
  }

  protected clearQueue(): void {
    this.#withdrawInvitation();
    this.#spaces.clear();
    this.#chunks.clear();
    this.#queuedBytes = 0;
  }

  override forgetReader(): void {
    if (this.#spaces.length === 0) return;
    const first = this.#spaces.peek();
    first.isAbandoned = true;
    this.#spaces.clear();
    this.#spaces.add(first);
  }

  close(): void {
    if (!this.isOpen) return;
    if (this.#queuedBytes > 0) {
      this.closeRequested = true;
      return;
    }
    if (this.#spaces.length > 0 && this.#spaces.peek().hasPartialElement) {
      const error = invalidState("Partial read");
      this.error(error);
      throw error;
    }
    this.finish();
  }

  /** Ends the reads that wait with buffers of their own, which closing alone does not. */
  returnBuffers(): void {
    if (this.stream.state === "closed" && this.#spaces.length > 0) this.respond(0);
  }

  enqueue(chunk: ArrayBufferView): void {
    if (!this.isOpen) return;
    const { byteOffset, byteLength } = chunk;
    this.adopt(new Uint8Array(transfer(chunk.buffer), byteOffset, byteLength));
  }

  /** Enqueues bytes that nobody else will use, without detaching them. */
  adopt(bytes: Uint8Array): void {
    if (!this.isOpen) return;
    if (this.#spaces.length > 0) this.#reclaimFirstSpace();
    if (this.stream.reader?.bringsBuffers) {
      this.#keep(bytes);
      this.#commit(this.#fillSpaces());
    } else {
      this.#serveFromQueue();
      this.#passOrKeep(bytes);
    }
    this.pullIfNeeded();
  }

  read(request: ReadRequest): void {
    if (this.#queuedBytes > 0) return this.#serve(request);
    if (this.#autoAllocation !== undefined) {
      try {
        this.#spaces.add(new Space(new Uint8Array(this.#autoAllocation), 1));
      } catch (error) {
        return request.error(error);
      }
    }
    this.stream.reader!.requests.add(request);
    this.pullIfNeeded();
  }

  readInto(view: ArrayBufferView, minimum: number, request: ReadRequest): void {
    this.stream.disturbed = true;
    if (this.stream.state === "errored") return request.error(this.stream.storedError);
    const space = new Space(view, minimum);
    const isFirst = this.#spaces.length === 0;
    if (isFirst && this.#answerAtOnce(space, request)) return;
    this.#spaces.add(space);
    this.stream.reader!.requests.add(request);
    if (isFirst) this.pullIfNeeded();
  }

  respond(count: number): void {
    const space = this.#spaces.peek();
    const mustBeEmpty = this.stream.state === "closed";
    if (mustBeEmpty !== (count === 0)) throw invalidArgValue("bytesWritten", count);
    if (space.filled + count > space.length) throw invalidArgRange("bytesWritten", count);
    this.#accept(space.buffer, count);
  }

  respondWithView(view: ArrayBufferView): void {
    const space = this.#spaces.peek();
    const mustBeEmpty = this.stream.state === "closed";
    if (mustBeEmpty !== (view.byteLength === 0)) {
      throw invalidState(mustBeEmpty ? "View is not zero-length" : "View is zero-length");
    }
    const fits =
      view.byteOffset === space.offset + space.filled &&
      view.buffer.byteLength === space.bufferLength &&
      space.filled + view.byteLength <= space.length;
    if (!fits) throw invalidArgRange("view", view);
    this.#accept(view.buffer, view.byteLength);
  }

  #answerAtOnce(space: Space, request: ReadRequest): boolean {
    if (this.stream.state === "closed") {
      request.close(space.result());
    } else if (this.#queuedBytes > 0 && this.#fill(space)) {
      const view = space.result();
      this.#afterDrain();
      request.chunk(view);
    } else if (this.closeRequested) {
      const error = invalidState("ReadableStream closed");
      this.error(error);
      request.error(error);
    } else {
      return false;
    }
    return true;
  }

  #accept(buffer: ArrayBufferLike, count: number): void {
    const space = this.#spaces.peek();
    space.buffer = transfer(buffer);
    space.filled += count;
    this.#withdrawInvitation();
    if (this.stream.state === "closed") this.#acceptEnd(space);
    else if (space.isAbandoned) this.#acceptAbandoned();
    else if (space.filled >= space.minimum) this.#acceptFilled(space);
    this.pullIfNeeded();
  }

  #acceptEnd(space: Space): void {
    if (space.isAbandoned) this.#spaces.take();
    const waiting: Space[] = [];
    while (waiting.length < this.stream.pendingReads) waiting.push(this.#spaces.take());
    this.#commit(waiting);
  }

  #acceptAbandoned(): void {
    this.#salvageFirstSpace();
    this.#commit(this.#fillSpaces());
  }

  #acceptFilled(space: Space): void {
    this.#spaces.take();
    if (space.hasPartialElement) this.#keep(space.unfill(space.filled % space.elementSize));
    this.#commit([space, ...this.#fillSpaces()]);
  }

  #withdrawInvitation(): void {
    if (this.#invitation !== undefined) this.#invitation.view = undefined;
    this.#invitation = undefined;
  }

  #reclaimFirstSpace(): void {
    const space = this.#spaces.peek();
    if (space.buffer.detached) throw invalidState("Destination ArrayBuffer is detached");
    this.#withdrawInvitation();
    space.buffer = transfer(space.buffer);
    if (space.isAbandoned) this.#salvageFirstSpace();
  }

  #salvageFirstSpace(): void {
    const space = this.#spaces.take();
    if (space.filled > 0) this.#keep(space.unfill(space.filled));
  }

  #keep(bytes: Uint8Array): void {
    this.#chunks.add({ bytes });
    this.#queuedBytes += bytes.length;
  }

  #passOrKeep(bytes: Uint8Array): void {
    if (this.stream.pendingReads === 0) return this.#keep(bytes);
    // The space that was allocated for this read is not needed.
    if (this.#spaces.length > 0) this.#spaces.take();
    this.stream.takeRequest().chunk(bytes);
  }

  #serveFromQueue(): void {
    while (this.stream.pendingReads > 0 && this.#queuedBytes > 0) {
      this.#serve(this.stream.takeRequest());
    }
  }

  #serve(request: ReadRequest): void {
    const { bytes } = this.#chunks.take();
    this.#queuedBytes -= bytes.length;
    this.#afterDrain();
    request.chunk(bytes);
  }

  #afterDrain(): void {
    if (this.#queuedBytes === 0 && this.closeRequested) this.finish();
    else this.pullIfNeeded();
  }

  /** Moves queued bytes into the space, and says whether it can go to its reader. */
  #fill(space: Space): boolean {
    const reachable = Math.min(space.length, space.filled + this.#queuedBytes);
    const whole = reachable - (reachable % space.elementSize);
    const isReady = whole >= space.minimum;
    const goal = isReady ? whole : reachable;
    while (space.filled < goal) {
      const head = this.#chunks.peek();
      const count = Math.min(goal - space.filled, head.bytes.length);
      space.unfilled().set(head.bytes.subarray(0, count));
      if (count === head.bytes.length) this.#chunks.take();
      else head.bytes = head.bytes.subarray(count);
      space.filled += count;
      this.#queuedBytes -= count;
    }
    return isReady;
  }

  /** Gives the spaces that became ready. They are committed later, since that may run a program's code. */
  #fillSpaces(): Space[] {
    const ready: Space[] = [];
    while (this.#spaces.length > 0 && this.#queuedBytes > 0) {
      if (this.#fill(this.#spaces.peek())) ready.push(this.#spaces.take());
    }
    return ready;
  }

  #commit(spaces: Space[]): void {
    for (const space of spaces) {
      const request = this.stream.takeRequest();
      if (this.stream.state === "closed") request.close(space.result());
      else request.chunk(space.result());
    }
  }
}
