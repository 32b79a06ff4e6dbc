// The buffers that pass between the reader of a byte stream and its source.

import { invalidArgType, invalidArgValue } from "../errors/codes.ts";

declare function bytesCanDetach(buffer: ArrayBufferLike): boolean;

type ViewConstructor = new (buffer: ArrayBuffer, offset: number, length: number) => ArrayBufferView;

export function validateView(value: unknown, name: string): asserts value is ArrayBufferView {
  if (ArrayBuffer.isView(value)) return;
  throw invalidArgType(name, "an instance of Buffer, TypedArray, or DataView", value);
}

export function refuseShared(view: ArrayBufferView, name: string): void {
  if (view.buffer[Symbol.toStringTag] !== "SharedArrayBuffer") return;
  throw invalidArgValue(name, view, "must not be backed by a SharedArrayBuffer");
}

export function isDetached(view: ArrayBufferView): boolean {
  return (view.buffer as ArrayBuffer).detached;
}

/** Takes the bytes away from whoever held them. */
export function transfer(buffer: ArrayBufferLike): ArrayBuffer {
  if (bytesCanDetach(buffer)) return (buffer as ArrayBuffer).transfer();
  throw new TypeError("ArrayBuffer is not detachable and could not be cloned.");
}

export function copyOf(bytes: Uint8Array): Uint8Array {
  return new Uint8Array(bytes);
}

export function elementSizeOf(view: ArrayBufferView): number {
  return (view as Uint8Array).BYTES_PER_ELEMENT ?? 1;
}

/** A buffer that waits to be filled: the standard's pull-into descriptor. */
export class Space {
  buffer: ArrayBuffer;
  filled = 0;
  /** Its reader has been released, so what is written to it goes to the queue. */
  isAbandoned = false;
  readonly bufferLength: number;
  readonly offset: number;
  readonly length: number;
  readonly elementSize: number;
  readonly minimum: number;
  readonly #View: ViewConstructor;

  constructor(view: ArrayBufferView, minimumElements: number) {
    this.offset = view.byteOffset;
    this.length = view.byteLength;
    this.elementSize = elementSizeOf(view);
    this.minimum = minimumElements * this.elementSize;
    this.#View = view.constructor as ViewConstructor;
    this.buffer = transfer(view.buffer);
    this.bufferLength = this.buffer.byteLength;
  }

  get hasPartialElement(): boolean {
    return this.filled % this.elementSize !== 0;
  }

  unfilled(): Uint8Array {
    return new Uint8Array(this.buffer, this.offset + this.filled, this.length - this.filled);
  }

  /** Takes back the last bytes that were written, and gives a copy of them. */
  unfill(count: number): Uint8Array {
    this.filled -= count;
    return copyOf(new Uint8Array(this.buffer, this.offset + this.filled, count));
  }

  /** What the reader gets. */
  result(): ArrayBufferView {
    return new this.#View(transfer(this.buffer), this.offset, this.filled / this.elementSize);
  }
}
