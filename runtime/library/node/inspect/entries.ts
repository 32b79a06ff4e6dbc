// @opaque

import { compareStrings } from "../../core/strings.ts";
import { StringBuilder } from "../../support/string-builder.ts";

/** The finished texts of an object's elements and properties. */
export class Entries {
  length: i32 = 0;
  texts: Slots<string> = newSlots<string>(0);

  at(index: i32): string {
    return this.texts[index];
  }

  add(text: string): void {
    if (this.length === this.texts.length) {
      this.texts = resizeSlots(this.texts, this.length * 2 + 4);
    }
    this.texts[this.length++] = text;
  }

  addAll(other: Entries): void {
    for (let i = 0; i < other.length; i++) this.add(other.texts[i]);
  }

  join(separator: string): string {
    const result = new StringBuilder();
    for (let i = 0; i < this.length; i++) {
      if (i > 0) result.append(separator);
      result.append(this.texts[i]);
    }
    return result.finish();
  }

  /** Sorts those from `start` on by their code units. */
  sortFrom(start: i32): void {
    mergeSort(this.texts, newSlots<string>(this.length), start, this.length);
  }
}

function mergeSort(texts: Slots<string>, spare: Slots<string>, start: i32, end: i32): void {
  if (end - start < 2) return;
  const middle = (start + end) >> 1;
  mergeSort(texts, spare, start, middle);
  mergeSort(texts, spare, middle, end);
  copySlots(spare, start, texts, start, middle - start);
  let left: i32 = start;
  let right: i32 = middle;
  for (let to: i32 = start; left < middle; to++) {
    const takesRight = right < end && compareStrings(texts[right], spare[left]) < 0;
    texts[to] = takesRight ? texts[right++] : spare[left++];
  }
}
