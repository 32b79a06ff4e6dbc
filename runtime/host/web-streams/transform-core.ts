// Joins a writable and a readable stream through a transformer, and carries back-pressure between them.

import { invalidState, type Strategy } from "./arguments.ts";
import { doNothing, Outcome } from "./promises.ts";
import { ValueController } from "./value-controller.ts";
import { WritableCore } from "./writable-core.ts";

export interface Transformer {
  transform(chunk: unknown): Promise<unknown>;
  flush(): Promise<unknown>;
  cancel(reason: unknown): Promise<unknown>;
}

const SPENT: Transformer = { transform: doNothing, flush: doNothing, cancel: doNothing };

export class TransformCore {
  readonly input: WritableCore;
  readonly output: ValueController;
  backpressure = true;
  #backpressureChange = new Outcome();
  #transformer = SPENT;
  /** Whichever side ends first runs the transformer's last step, and the other waits for that. */
  #ending: Promise<void> | undefined;

  constructor(writing: Strategy, reading: Strategy) {
    this.input = new WritableCore(writing);
    this.output = new ValueController(reading);
  }

  start(transformer: Transformer, begin: () => unknown): void {
    const started = Promise.withResolvers<unknown>();
    this.#transformer = transformer;
    this.input.start({
      start: () => started.promise,
      write: (chunk) => this.#write(chunk),
      close: () => this.#close(),
      abort: (reason) => this.#abort(reason),
    });
    this.output.start({
      start: () => started.promise,
      pull: () => this.#pull(),
      cancel: (reason) => this.#cancel(reason),
    });
    started.resolve(begin());
  }

  enqueue(chunk: unknown): void {
    if (!this.output.isOpen) throw invalidState("Unable to enqueue");
    try {
      this.output.enqueue(chunk);
    } catch (error) {
      this.#failInput(error);
      throw this.output.stream.storedError;
    }
    if (!this.backpressure && !this.output.wantsMore) this.#setBackpressure(true);
  }

  error(reason: unknown): void {
    this.output.error(reason);
    this.#failInput(reason);
  }

  terminate(): void {
    this.output.close();
    this.#failInput(invalidState("TransformStream has been terminated"));
  }

  #failInput(reason: unknown): void {
    this.#transformer = SPENT;
    this.input.error(reason);
    if (this.backpressure) this.#setBackpressure(false);
  }

  #setBackpressure(backpressure: boolean): void {
    this.#backpressureChange.reach();
    this.#backpressureChange = new Outcome();
    this.backpressure = backpressure;
  }

  #pull(): Promise<void> {
    this.#setBackpressure(false);
    return this.#backpressureChange.promise;
  }

  #write(chunk: unknown): Promise<void> {
    if (!this.backpressure) return this.#transform(chunk);
    return this.#backpressureChange.promise.then(() => {
      if (this.input.state === "erroring") throw this.input.storedError;
      return this.#transform(chunk);
    });
  }

  async #transform(chunk: unknown): Promise<void> {
    try {
      await this.#transformer.transform(chunk);
    } catch (error) {
      this.error(error);
      throw error;
    }
  }

  #close(): Promise<void> {
    return this.#endOutput(
      (transformer) => transformer.flush(),
      () => this.output.close(),
    );
  }

  #abort(reason: unknown): Promise<void> {
    return this.#endOutput(
      (transformer) => transformer.cancel(reason),
      () => this.output.error(reason),
    );
  }

  #endOutput(
    lastStep: (transformer: Transformer) => Promise<unknown>,
    end: () => void,
  ): Promise<void> {
    const endUnlessFailed = (): void => {
      if (this.output.stream.state === "errored") throw this.output.stream.storedError;
      end();
    };
    return this.#endOnce(lastStep, endUnlessFailed, (error) => this.output.error(error));
  }

  #cancel(reason: unknown): Promise<void> {
    const endUnlessFailed = (): void => {
      if (this.input.state === "errored") throw this.input.storedError;
      this.#failInput(reason);
    };
    return this.#endOnce(
      (transformer) => transformer.cancel(reason),
      endUnlessFailed,
      (error) => this.#failInput(error),
    );
  }

  #endOnce(
    lastStep: (transformer: Transformer) => Promise<unknown>,
    end: () => void,
    fail: (error: unknown) => void,
  ): Promise<void> {
    if (this.#ending !== undefined) return this.#ending;
    // The promise exists before the last step runs, since that may end the other side.
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    this.#ending = promise;
    const stepped = lastStep(this.#transformer);
    this.#transformer = SPENT;
    stepped.then(
      () => {
        try {
          resolve(end());
        } catch (error) {
          reject(error);
        }
      },
      (error) => {
        fail(error);
        reject(error);
      },
    );
    return promise;
  }
}
