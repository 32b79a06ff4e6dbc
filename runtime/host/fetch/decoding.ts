// Undoing a response's Content-Encoding.

import type { UrlRecord } from "../url/record.ts";
import type { Feed } from "./body.ts";
import type { makeDecoder } from "./decoder.ts";
import type { HeaderList } from "./header-list.ts";
import { listItems } from "./syntax.ts";
import { isSecure } from "./urls.ts";

declare function hostHasBrotli(): boolean;

const CODINGS = ["gzip", "x-gzip", "deflate", "br", "zstd"];
/** Each layer multiplies what a few bytes can expand to. */
const MOST_CODINGS = 5;

/** Brotli is asked for only under TLS, where no proxy can mistake it for something else. */
export function acceptedEncodings(url: UrlRecord): string {
  return isSecure(url) && hostHasBrotli() ? "br, gzip, deflate" : "gzip, deflate";
}

/** With a coding that Node does not know, the body stays as it came. */
export function decoded(body: Feed, headers: HeaderList): Feed {
  const codings = listItems(headers.get("content-encoding"));
  if (codings.length > MOST_CODINGS) {
    const counts = `${codings.length}, maximum allowed is ${MOST_CODINGS}`;
    const error = new Error(`too many content-encodings in response: ${counts}`);
    body.cancel(error);
    throw error;
  }
  if (!codings.every((coding) => CODINGS.includes(coding))) return body;
  let feed = body;
  for (const coding of codings.reverse()) {
    feed = hostExport<typeof makeDecoder>("fetch/decoder.ts", "makeDecoder")(feed, coding);
  }
  return feed;
}
