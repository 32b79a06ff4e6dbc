// Text for the network, encoded where it is to be sent from.

import { toBoolean, toNumber, toText } from "../../core/operations.ts";
import { flatUnitAt } from "../../core/string/flat.ts";
import { flatten } from "../../core/strings.ts";
import { JsView } from "../../es/binary/view.ts";
import { encodeUtf8, isAllAscii } from "../../support/utf8.ts";

/** @shared */
function putText(into: Bytes, at: i32, room: i32, text: string, isLatin1: boolean): i32 {
  if (text.length > room) return -1;
  const flat = flatten(text);
  const units = cast<Bytes>(flat.bytes);
  if (!flat.wide && (isLatin1 || isAllAscii(units, flat.offset, flat.length))) {
    copyBytes(into, at, units, flat.offset, flat.length);
  } else if (isLatin1) {
    for (let i = 0; i < flat.length; i++) into[at + i] = flatUnitAt(flat, i) & 0xff;
  } else {
    const encoded = encodeUtf8(text);
    if (encoded.length > room) return -1;
    copyBytes(into, at, encoded, 0, encoded.length);
    return encoded.length;
  }
  return flat.length;
}

/** As Latin-1 or UTF-8. Gives where the text ends, or -1 if it does not fit. */
export function bytesPutText(into: unknown, at: unknown, text: unknown, isLatin1: unknown): i32 {
  const start = toNumber(at) | 0;
  const source = toText(text);
  if (!(into instanceof JsView) || start < 0) return -1;
  const room = (into.currentLength() - start) | 0;
  const count = putText(into.bytes, (into.offset + start) | 0, room, source, toBoolean(isLatin1));
  return count < 0 ? -1 : (start + count) | 0;
}
