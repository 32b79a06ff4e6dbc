// The controller of a stream of arbitrary values, which the standard calls the default one.

import { illegalConstructor } from "../errors/codes.ts";
import { customInspect, type Inspect, type InspectOptions, LISTED } from "../web/interfaces.ts";
import { invalidState, PERMIT, type Strategy } from "./arguments.ts";
import { SizedQueue } from "./queue.ts";
import { Controller, type ReadRequest } from "./readable-core.ts";
import { showAs, tagged } from "./showing.ts";

export class ValueController extends Controller {
  readonly #queue = new SizedQueue();
  readonly #strategy: Strategy;

  constructor(strategy: Strategy) {
    super(strategy.highWaterMark);
    this.#strategy = strategy;
  }

  get carriesBytes(): boolean {
    return false;
  }

  protected get queuedSize(): number {
    return this.#queue.totalSize;
  }

  protected clearQueue(): void {
    this.#queue.clear();
  }

  close(): void {
    if (!this.isOpen) return;
    this.closeRequested = true;
    if (this.#queue.isEmpty) this.finish();
  }

  enqueue(chunk: unknown): void {
    if (!this.isOpen) return;
    if (this.stream.pendingReads > 0) this.stream.takeRequest().chunk(chunk);
    else this.#keep(chunk);
    this.pullIfNeeded();
  }

  read(request: ReadRequest): void {
    if (this.#queue.isEmpty) {
      this.stream.reader!.requests.add(request);
      this.pullIfNeeded();
      return;
    }
    const chunk = this.#queue.take();
    if (this.closeRequested && this.#queue.isEmpty) this.finish();
    else this.pullIfNeeded();
    request.chunk(chunk);
  }

  #keep(chunk: unknown): void {
    try {
      this.#queue.add(chunk, this.#strategy.size(chunk));
    } catch (error) {
      this.error(error);
      throw error;
    }
  }
}

export class ReadableStreamDefaultController {
  readonly #core: ValueController;

  constructor(permit: unknown = undefined, core?: ValueController) {
    if (permit !== PERMIT) throw illegalConstructor();
    this.#core = core!;
  }

  get desiredSize(): number | null {
    return this.#core.desiredSize;
  }

  close(): void {
    this.#open().close();
  }

  enqueue(chunk: unknown = undefined): void {
    this.#open().enqueue(chunk);
  }

  error(reason: unknown = undefined): void {
    this.#core.error(reason);
  }

  #open(): ValueController {
    if (!this.#core.isOpen) throw invalidState("Controller is already closed");
    return this.#core;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    return showAs("ReadableStreamDefaultController", {}, depth, options, inspect);
  }
}

Object.defineProperties(ReadableStreamDefaultController.prototype, {
  desiredSize: LISTED,
  close: LISTED,
  enqueue: LISTED,
  error: LISTED,
  [Symbol.toStringTag]: tagged("ReadableStreamDefaultController"),
});
