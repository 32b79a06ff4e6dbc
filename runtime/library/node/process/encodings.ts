// The encodings in which a string may be written to a stream.

import { asciiLowerCase, isOneOf } from "../../support/text.ts";
import { textToBytes } from "../../web/encodings.ts";
import { codedError, CodedTypeErrorPrototype } from "../errors.ts";

/** @shared */
export function encodeAs(text: string, encoding: string): Bytes {
  const name = asciiLowerCase(encoding);
  if (isOneOf(name, " utf8 utf-8 buffer ")) return textToBytes(text, "utf8");
  if (isOneOf(name, " latin1 binary ascii ")) return textToBytes(text, "latin1");
  if (isOneOf(name, " utf16le utf-16le ucs2 ucs-2 ")) return textToBytes(text, "utf16le");
  if (isOneOf(name, " base64 base64url hex ")) return textToBytes(text, name);
  const message = "Unknown encoding: " + encoding;
  throw codedError(CodedTypeErrorPrototype, "ERR_UNKNOWN_ENCODING", message);
}
