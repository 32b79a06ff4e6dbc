// What can be wrong with a message, by llhttp's codes and reasons, which Node passes on.

export interface ParseError extends Error {
  bytesParsed: number;
  code: string;
  reason: string;
  rawPacket?: Uint8Array;
}

export class Fault {
  readonly code: string;
  readonly reason: string;

  constructor(code: string, reason: string) {
    this.code = code;
    this.reason = reason;
  }

  toError(bytesParsed: number): ParseError {
    const error = new Error(`Parse Error: ${this.reason}`) as ParseError;
    error.bytesParsed = bytesParsed;
    error.code = "HPE_" + this.code;
    error.reason = this.reason;
    return error;
  }
}

export function headerOverflow(): Fault {
  return new Fault("HEADER_OVERFLOW", "Header overflow");
}
