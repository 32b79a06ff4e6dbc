import { atob, btoa } from "../buffer/base64.ts";
import { Buffer } from "../buffer/buffer.ts";
import { MAX_LENGTH } from "../buffer/checks.ts";
import { inspectLimit } from "../buffer/inspect.ts";
import { codedError, invalidArgType } from "../errors/codes.ts";
import { validateNumber } from "../errors/validators.ts";
import { lazyExport } from "../lazy.ts";
import { missingFunction } from "../missing.ts";

declare function bytesIsTypedArray(value: unknown): value is Uint8Array<ArrayBuffer>;
declare function bytesIsArrayBuffer(value: unknown): value is ArrayBuffer;
declare function bytesAreUtf8(bytes: Uint8Array): boolean;

function bytesToValidate(input: unknown): Uint8Array {
  const isView = bytesIsTypedArray(input);
  if (!isView && !bytesIsArrayBuffer(input)) {
    throw invalidArgType("input", "an instance of ArrayBuffer, Buffer, or TypedArray", input);
  }
  const bytes = isView ? input.buffer : input;
  if (bytes.detached) throw codedError("ERR_INVALID_STATE", "Cannot validate on a detached buffer");
  return new Uint8Array(bytes, isView ? input.byteOffset : 0, input.byteLength);
}

export { atob, btoa, Buffer };

export function SlowBuffer(size: unknown): Buffer {
  return Buffer.allocUnsafeSlow(size);
}

export function isUtf8(input: unknown): boolean {
  return bytesAreUtf8(bytesToValidate(input));
}

export function isAscii(input: unknown): boolean {
  return bytesToValidate(input).every((byte) => byte < 0x80);
}

export const kMaxLength = MAX_LENGTH;
export const kStringMaxLength = 536870888;
export const constants = Object.freeze({ MAX_LENGTH, MAX_STRING_LENGTH: kStringMaxLength });
export const INSPECT_MAX_BYTES = inspectLimit.bytes;
export const transcode = missingFunction(
  "buffer.transcode",
  "use `Buffer.from(source.toString(from), to)`",
);
export const Blob = lazyExport(() => namedExport("blob/blob.ts", "Blob"));
export const resolveObjectURL = missingFunction("buffer.resolveObjectURL", "pass the Blob itself");
export const File = lazyExport(() => namedExport("blob/blob.ts", "File"));

export default {
  Buffer,
  SlowBuffer,
  transcode,
  isUtf8,
  isAscii,
  kMaxLength,
  kStringMaxLength,
  btoa,
  atob,
  constants,
  get INSPECT_MAX_BYTES(): number {
    return inspectLimit.bytes;
  },
  set INSPECT_MAX_BYTES(limit: unknown) {
    validateNumber(limit, "INSPECT_MAX_BYTES", 0);
    inspectLimit.bytes = limit;
  },
  get Blob(): unknown {
    return namedExport("blob/blob.ts", "Blob");
  },
  resolveObjectURL,
  get File(): unknown {
    return namedExport("blob/blob.ts", "File");
  },
};
