import { unknownEncoding } from "../errors/codes.ts";

export type Encoding = "utf8" | "utf16le" | "latin1" | "ascii" | "base64" | "base64url" | "hex";

declare function bytesUtf8Length(text: string): number;

function encodingSpelt(name: string): Encoding | undefined {
  switch (name) {
    case "utf8":
    case "utf-8":
      return "utf8";
    case "hex":
      return "hex";
    case "base64":
      return "base64";
    case "base64url":
      return "base64url";
    case "ascii":
      return "ascii";
    case "latin1":
    case "binary":
      return "latin1";
    case "utf16le":
    case "utf-16le":
    case "ucs2":
    case "ucs-2":
      return "utf16le";
    default:
      return undefined;
  }
}

export function findEncoding(name: unknown): Encoding | undefined {
  const text = name + "";
  return encodingSpelt(text) ?? encodingSpelt(text.toLowerCase());
}

export function requireEncoding(name: unknown): Encoding {
  const encoding = findEncoding(name);
  if (encoding === undefined) throw unknownEncoding(name);
  return encoding;
}

/** As `findEncoding`, but no name at all means UTF-8. */
export function normalizeEncoding(name: unknown): Encoding | undefined {
  return name === undefined || name === null || name === "" ? "utf8" : findEncoding(name);
}

/** For base64 and hex this is an upper bound, which is exact if the text is well formed. */
export function encodedLength(text: string, encoding: Encoding): number {
  switch (encoding) {
    case "utf8":
      return bytesUtf8Length(text);
    case "utf16le":
      return text.length * 2;
    case "hex":
      return text.length >>> 1;
    case "base64":
    case "base64url":
      return ((text.length - paddingLength(text)) * 3) >>> 2;
    default:
      return text.length;
  }
}

function paddingLength(text: string): number {
  if (!text.endsWith("=")) return 0;
  return text.length > 2 && text.endsWith("==") ? 2 : 1;
}
