// Writing multipart/form-data, as the HTML standard describes it.

import { bytesOfBlob, type File } from "../blob/blob.ts";
import { Body } from "./body.ts";
import { bytesOf, concatenate, type Content, randomBytes } from "./bytes.ts";
import type { FormEntry } from "./form-data.ts";

const BOUNDARY_DIGITS = 11;

/** Has the form of Node's. Since it cannot be foreseen, no value can end its part early. */
function makeBoundary(): string {
  const digits = Array.from(randomBytes(BOUNDARY_DIGITS), (byte) => byte % 10);
  return `----formdata-undici-0${digits.join("")}`;
}

function withNetworkLineEnds(text: string): string {
  return text.replaceAll("\r\n", "\n").replaceAll("\r", "\n").replaceAll("\n", "\r\n");
}

function quote(name: string): string {
  return `"${name.replaceAll("\n", "%0A").replaceAll("\r", "%0D").replaceAll('"', "%22")}"`;
}

function fileHeaders(file: File): string {
  const name = file.name === "" ? "" : `; filename=${quote(file.name)}`;
  return `${name}\r\nContent-Type: ${file.type || "application/octet-stream"}`;
}

export function multipartBody(entries: readonly FormEntry[]): Body {
  const boundary = makeBoundary();
  const pieces: Content[] = [];
  for (const { name, value } of entries) {
    const disposition = `form-data; name=${quote(withNetworkLineEnds(name))}`;
    const head = `--${boundary}\r\nContent-Disposition: ${disposition}`;
    if (typeof value === "string") pieces.push(`${head}\r\n\r\n${withNetworkLineEnds(value)}\r\n`);
    else pieces.push(`${head}${fileHeaders(value)}\r\n\r\n`, bytesOfBlob(value), "\r\n");
  }
  pieces.push(`--${boundary}--\r\n`);
  return new Body(concatenate(pieces.map(bytesOf)), `multipart/form-data; boundary=${boundary}`);
}
