// Responses to data: URLs.

import { atob } from "../buffer/base64.ts";
import { unescapeBytes } from "../url/percent.ts";
import type { UrlRecord } from "../url/record.ts";
import { Body } from "./body.ts";
import { encode } from "./bytes.ts";
import { HeaderList } from "./header-list.ts";
import { parseMimeType, serializeMimeType } from "./mime-type.ts";
import { ResponseState } from "./response-state.ts";
import { trimWhitespace } from "./syntax.ts";
import { withoutFragment } from "./urls.ts";

function malformed(): Error {
  return new Error("failed to fetch the data URL");
}

function decodeBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    throw malformed();
  }
}

function contentType(written: string): string {
  const type = parseMimeType(written.startsWith(";") ? `text/plain${written}` : written);
  return type === undefined ? "text/plain;charset=US-ASCII" : serializeMimeType(type);
}

export function fetchData(url: UrlRecord): ResponseState {
  const text = withoutFragment(url).slice("data:".length);
  const comma = text.indexOf(",");
  if (comma < 0) throw malformed();
  const label = trimWhitespace(text.slice(0, comma));
  const last = label.lastIndexOf(";");
  const isBase64 = last >= 0 && trimWhitespace(label.slice(last + 1)).toLowerCase() === "base64";
  const data = unescapeBytes(text.slice(comma + 1));
  const response = new ResponseState(200, "OK", new HeaderList());
  response.headers.set("Content-Type", contentType(isBase64 ? label.slice(0, last) : label));
  response.body = new Body(encode(isBase64 ? decodeBase64(data) : data, "latin1"), undefined);
  return response;
}
