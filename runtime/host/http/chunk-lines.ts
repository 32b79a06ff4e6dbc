// The line before each chunk of a body: its size, and extensions that mean nothing to us.

import { Fault } from "./faults.ts";
import { isFieldValue, isToken } from "./syntax.ts";

export const MOST_CHUNK_EXTENSIONS = 16384;

export function extensionsOverflow(): Fault {
  return new Fault("CHUNK_EXTENSIONS_OVERFLOW", "Chunk extensions overflow");
}

function badExtension(part: string): Fault {
  return new Fault("STRICT", "Invalid character in chunk extensions" + part);
}

function afterToken(line: string, start: number): number {
  let at = start;
  while (at < line.length && isToken(line[at])) at++;
  return at;
}

/** Gives -1 if the quotes do not close. */
function afterQuoted(line: string, start: number): number {
  for (let at = start + 1; at < line.length && isFieldValue(line[at]); at++) {
    if (line[at] === '"') return at + 1;
    if (line[at] === "\\") at++;
  }
  return -1;
}

/** A proxy that read on to a closing quote would frame the body otherwise. */
function checkExtensions(line: string, start: number): Fault | undefined {
  for (let at = start; at < line.length;) {
    if (at + 1 === line.length || line[at + 1] === " ") return badExtension("");
    at = afterToken(line, at + 1);
    if (line[at] !== "=") {
      if (at < line.length && line[at] !== ";") return badExtension(" name");
      continue;
    }
    at = afterToken(line, at + 1);
    const isQuoted = line[at] === '"';
    if (isQuoted) at = afterQuoted(line, at);
    if (at < 0) return badExtension(" quoted value");
    if (at < line.length && line[at] !== ";")
      return badExtension(isQuoted ? " quote value" : " value");
  }
  return undefined;
}

export function readChunkSize(line: string): number | Fault {
  const semicolon = line.indexOf(";");
  const digits = semicolon < 0 ? line : line.slice(0, semicolon);
  const size = digits.trim() === digits ? Number("0x" + digits) : NaN;
  if (Number.isNaN(size)) return new Fault("INVALID_CHUNK_SIZE", "Invalid character in chunk size");
  if (size >= 2 ** 64) return new Fault("INVALID_CHUNK_SIZE", "Chunk size overflow");
  if (line.length - digits.length > MOST_CHUNK_EXTENSIONS) return extensionsOverflow();
  return checkExtensions(line, digits.length) ?? size;
}
