// @hot
// What the readable and the writable side of a stream have in common.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgValue, unknownEncoding } from "../errors/codes.ts";
import { validateInteger } from "../errors/validators.ts";
import type { Callback, Options } from "./types.ts";

let defaultByteMark = 65536;
let defaultObjectMark = 16;

export function getDefaultHighWaterMark(objectMode: unknown): number {
  return objectMode ? defaultObjectMark : defaultByteMark;
}

export function setDefaultHighWaterMark(objectMode: unknown, value: unknown): void {
  validateInteger(value, "value", 0);
  if (objectMode) defaultObjectMark = value;
  else defaultByteMark = value;
}

/** The options of a duplex stream that apply to one side only. */
export interface SideOptions {
  objectMode: unknown;
  highWaterMark: unknown;
  markName: string;
}

function chooseMark(objectMode: boolean, options?: Options, own?: SideOptions): number {
  const mark = options?.highWaterMark ?? own?.highWaterMark;
  if (mark === undefined || mark === null) return getDefaultHighWaterMark(objectMode);
  if (Number.isInteger(mark) && mark >= 0) return mark;
  throw invalidArgValue(`options.${own?.markName ?? "highWaterMark"}`, mark);
}

/** The fields have Node's names, since packages read them. */
export class Side {
  objectMode: boolean;
  highWaterMark: number;
  defaultEncoding: string;
  emitClose: boolean;
  autoDestroy: boolean;
  /** What is buffered, in bytes, characters or objects. */
  length = 0;
  /** The stream's own `_read` or `_write` is on the stack, or has not yet been called. */
  sync = true;
  constructed = true;
  destroyed = false;
  closed = false;
  closeEmitted = false;
  errored: unknown = null;
  errorEmitted = false;
  /** A `destroy` that waits for `_construct`. */
  afterConstruction: Callback | null = null;

  constructor(options?: Options, own?: SideOptions) {
    this.objectMode = Boolean(options?.objectMode || own?.objectMode);
    this.highWaterMark = chooseMark(this.objectMode, options, own);
    this.emitClose = options?.emitClose !== false;
    this.autoDestroy = options?.autoDestroy !== false;
    this.defaultEncoding = options?.defaultEncoding ?? "utf8";
    if (!Buffer.isEncoding(this.defaultEncoding)) throw unknownEncoding(this.defaultEncoding);
  }
}
