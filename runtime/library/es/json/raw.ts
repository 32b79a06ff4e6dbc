// The objects of JSON.rawJSON, which JSON.stringify writes as the text that they hold.

import { defineOwnProperty, tryPreventExtensions } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { requireJsonPrimitive } from "./scanner.ts";

export class JsRawJson extends JsObject {
  text: string;

  constructor(text: string) {
    super(null);
    this.text = text;
  }
}

export function newRawJson(text: string): JsRawJson {
  requireJsonPrimitive(text);
  const raw = new JsRawJson(text);
  const frozen = new Descriptor(text, HOLE, HOLE, ENUMERABLE, WRITABLE | ENUMERABLE | CONFIGURABLE);
  defineOwnProperty(raw, "rawJSON", frozen);
  tryPreventExtensions(raw);
  return raw;
}
