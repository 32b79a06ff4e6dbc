// A body as a FormData.

import { File } from "../blob/blob.ts";
import { parsePairs } from "../url/pairs.ts";
import { bytesOf, type Content, decode } from "./bytes.ts";
import { findEntries, FormData, type FormEntry } from "./form-data.ts";
import type { HeaderList } from "./header-list.ts";
import { mimeTypeOf } from "./mime-type.ts";
import { type FormPart, malformedForm, parseMultipart } from "./multipart-parser.ts";

const MULTIPART = "multipart/form-data";
const URL_ENCODED = "application/x-www-form-urlencoded";

function entryOf({ name = "", fileName, type, content }: FormPart): FormEntry {
  if (fileName === undefined) return { name, value: decode(content, "utf8") };
  return { name, value: new File([content], fileName, { type }) };
}

function parseEntries(content: Content, headers: HeaderList): FormEntry[] {
  const type = mimeTypeOf(headers);
  if (type?.essence === URL_ENCODED) {
    const text = typeof content === "string" ? content : decode(content, "utf8");
    return parsePairs(text.startsWith("?") ? text.slice(1) : text);
  }
  if (type?.essence !== MULTIPART) {
    throw new TypeError(`Content-Type was not one of "${MULTIPART}" or "${URL_ENCODED}".`);
  }
  const boundary = type.parameters.get("boundary");
  if (boundary === undefined) throw malformedForm("missing boundary in content-type header");
  return parseMultipart(bytesOf(content), boundary).map(entryOf);
}

export function formFrom(content: Content, headers: HeaderList): FormData {
  const form = new FormData();
  const entries = findEntries(form) as FormEntry[];
  for (const entry of parseEntries(content, headers)) entries.push(entry);
  return form;
}
