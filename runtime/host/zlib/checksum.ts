import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType } from "../errors/codes.ts";
import { validateUint32 } from "../errors/validators.ts";
import { requireZlib } from "./deflate-codec.ts";

declare function hostZlibChecksum(before: number, bytes: ArrayBufferView): number;

export function crc32(data: unknown, value: unknown = 0): number {
  if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
    const expected = "of type string or an instance of Buffer, TypedArray, or DataView";
    throw invalidArgType("data", expected, data);
  }
  validateUint32(value, "value");
  requireZlib();
  return hostZlibChecksum(value, typeof data === "string" ? Buffer.from(data) : data) >>> 0;
}
