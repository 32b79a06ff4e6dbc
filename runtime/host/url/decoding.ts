import { CONTROLS_SET, percentEncode, unescapeBytes } from "./percent.ts";

declare function bytesEncode(text: string, encoding: "latin1"): ArrayBuffer;
declare function bytesDecode(bytes: ArrayBuffer, start: number, end: number, as: "utf8"): string;

function readAsUtf8(bytes: string): string {
  return bytesDecode(bytesEncode(bytes, "latin1"), 0, Infinity, "utf8");
}

/** As the URL standard does it. */
export function percentDecode(text: string): string {
  return text.includes("%") ? readAsUtf8(unescapeBytes(percentEncode(text, CONTROLS_SET))) : text;
}

/** As Node does it in queries: if any escape is malformed, every other character is cut to a byte. */
export function decodeLeniently(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return readAsUtf8(unescapeBytes(text));
  }
}
