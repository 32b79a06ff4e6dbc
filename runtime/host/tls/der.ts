// Reading DER that the kernel's library has accepted already. What is absent or cut short reads as empty.

import { asBuffer } from "../system/encodings.ts";

const ABSENT_TAG = -1;
const LONG_FORM = 0x80;
const UTF8_STRING = 12;
const BMP_STRING = 30;

export class Element {
  readonly tag: number;
  /** With its header. */
  readonly whole: Uint8Array;
  readonly contents: Uint8Array;

  /** The first that the bytes have. */
  constructor(bytes: Uint8Array) {
    const first = bytes[1] ?? 0;
    const digits = first < LONG_FORM ? 0 : first - LONG_FORM;
    const length = digits === 0 ? first : integerOf(bytes.subarray(2, 2 + digits));
    this.tag = bytes[0] ?? ABSENT_TAG;
    this.whole = bytes.subarray(0, 2 + digits + length);
    this.contents = this.whole.subarray(2 + digits);
  }

  members(): Element[] {
    return elementsOf(this.contents);
  }

  member(index: number): Element {
    return this.members().at(index) ?? absent();
  }

  /** As an object identifier. */
  dotted(): string {
    const arcs: number[] = [];
    let arc = 0;
    for (const byte of this.contents) {
      arc = arc * 128 + (byte & 0x7f);
      if (byte >= 0x80) continue;
      // The first number stands for two.
      const top = Math.min(Math.floor(arc / 40), 2);
      if (arcs.length === 0) arcs.push(top, arc - top * 40);
      else arcs.push(arc);
      arc = 0;
    }
    return arcs.join(".");
  }

  /** As any kind of string. */
  text(): string {
    if (this.tag !== BMP_STRING) {
      return asBuffer(this.contents).toString(this.tag === UTF8_STRING ? "utf8" : "latin1");
    }
    return pairsOf(this.contents).reduce((text, unit) => text + String.fromCharCode(unit), "");
  }

  /** As an integer that is not negative, in capitals. */
  hex(): string {
    const hasPadding = this.contents.length > 1 && this.contents[0] === 0;
    return hexOf(this.contents.subarray(hasPadding ? 1 : 0));
  }
}

export function absent(): Element {
  return new Element(new Uint8Array(0));
}

export function elementsOf(bytes: Uint8Array): Element[] {
  const elements: Element[] = [];
  for (let at = 0; at < bytes.length; at += elements[elements.length - 1].whole.length) {
    elements.push(new Element(bytes.subarray(at)));
  }
  return elements;
}

export function integerOf(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => sum * 256 + byte, 0);
}

/** As big-endian numbers of 16 bits. */
export function pairsOf(bytes: Uint8Array): number[] {
  const pairs: number[] = [];
  for (let at = 0; at + 1 < bytes.length; at += 2) pairs.push(bytes[at] * 256 + bytes[at + 1]);
  return pairs;
}

export function hexOf(bytes: Uint8Array): string {
  return asBuffer(bytes).toString("hex").toUpperCase();
}
