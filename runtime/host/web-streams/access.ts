// Recognising web streams without linking them. Each class fills in its entry when it is first loaded.

import type { ReadableCore } from "./readable-core.ts";
import type { WritableCore } from "./writable-core.ts";

export const streamAccess: {
  readable?: (value: object) => ReadableCore | undefined;
  writable?: (value: object) => WritableCore | undefined;
  isTransform?: (value: object) => boolean;
} = {};

export function findReadable(value: unknown): ReadableCore | undefined {
  return typeof value === "object" && value !== null ? streamAccess.readable?.(value) : undefined;
}

export function findWritable(value: unknown): WritableCore | undefined {
  return typeof value === "object" && value !== null ? streamAccess.writable?.(value) : undefined;
}

export function isTransformStream(value: unknown): boolean {
  return typeof value === "object" && value !== null && streamAccess.isTransform?.(value) === true;
}

export function isWebStream(value: unknown): boolean {
  return (
    findReadable(value) !== undefined ||
    findWritable(value) !== undefined ||
    isTransformStream(value)
  );
}
