// The parts of Buffer's interface that the host layer itself uses.

export interface Buffer extends Uint8Array<ArrayBuffer> {
  toString(encoding?: unknown, start?: number, end?: number): string;
  write(text: string, offset?: unknown, length?: unknown, encoding?: unknown): number;
  copy(target: ArrayBufferView, at?: number, start?: number, end?: number): number;
  equals(other: Uint8Array): boolean;
  subarray(start?: number, end?: number): Buffer;
  slice(start?: number, end?: number): Buffer;
}

export interface BufferConstructor {
  (value: unknown, encodingOrOffset?: unknown, length?: unknown): Buffer;
  prototype: Buffer;
  poolSize: number;
  from(value: unknown, encodingOrOffset?: unknown, length?: unknown): Buffer;
  copyBytesFrom(view: unknown, offset?: unknown, length?: unknown): Buffer;
  of(...items: number[]): Buffer;
  alloc(size: unknown, fill?: unknown, encoding?: unknown): Buffer;
  allocUnsafe(size: unknown): Buffer;
  allocUnsafeSlow(size: unknown): Buffer;
  isBuffer(value: unknown): value is Buffer;
  compare(left: unknown, right: unknown): number;
  isEncoding(name: unknown): boolean;
  concat(list: unknown, length?: unknown): Buffer;
  byteLength(value: unknown, encoding?: unknown): number;
}
