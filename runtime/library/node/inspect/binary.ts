// ArrayBuffer and DataView.

import { JsArrayBuffer } from "../../es/binary/array-buffer.ts";
import { JsDataView } from "../../es/binary/data-view.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { abbreviate, enterOutline, finishOutline, Outline, plural } from "./outline.ts";
import { lowerHexByte } from "./quoting.ts";
import { SPECIAL_STYLE, STRING_STYLE } from "./styles.ts";
import { formatNested } from "./value.ts";

function addFact(outline: Outline, name: string, value: unknown): void {
  const label = outline.inspector.style("[" + name + "]", STRING_STYLE);
  outline.entries.add(label + ": " + formatNested(outline, value));
}

function contentsText(outline: Outline, bytes: Bytes): string {
  const text = new StringBuilder();
  let shown: i32 = 0;
  for (; shown < bytes.length && shown < outline.inspector.maxArrayLength; shown++) {
    text.append((shown > 0 ? " " : "") + lowerHexByte(bytes[shown]));
  }
  if (shown < bytes.length) text.append(" ... " + plural(bytes.length - shown, "more byte"));
  return outline.inspector.style("[Uint8Contents]", SPECIAL_STYLE) + ": <" + text.finish() + ">";
}

export function formatArrayBuffer(outline: Outline, buffer: JsArrayBuffer): string {
  if (outline.isTooDeep()) return abbreviate(outline);
  outline.brackets.open =
    outline.title(buffer.isShared() ? "SharedArrayBuffer" : "ArrayBuffer", "") + " {";
  enterOutline(outline);
  if (buffer.detached) outline.entries.add(outline.inspector.style("(detached)", SPECIAL_STYLE));
  else outline.entries.add(contentsText(outline, buffer.bytes));
  addFact(outline, "byteLength", buffer.bytes.length);
  return finishOutline(outline);
}

export function formatDataView(outline: Outline, view: JsDataView): string {
  if (outline.isTooDeep()) return abbreviate(outline);
  outline.brackets.open = outline.title("DataView", "") + " {";
  enterOutline(outline);
  addFact(outline, "byteLength", view.isOutOfBounds() ? 0 : view.byteLength());
  addFact(outline, "byteOffset", view.isOutOfBounds() ? undefined : view.offset);
  addFact(outline, "buffer", view.buffer);
  return finishOutline(outline);
}
