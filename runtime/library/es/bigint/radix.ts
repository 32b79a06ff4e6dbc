// @opaque

import { wordIsZero } from "./digits.ts";
import { bigMultiply } from "./multiply.ts";
import { bigFromWord } from "./value.ts";

/** How text in one radix is cut into chunks that each fit a word. */
export class RadixChunks {
  radix: i32;
  /** The characters in a chunk. */
  width: i32 = 1;
  /** The radix to the power of the width. */
  scale: Word;
  powers: Slots<bigint> | null = null;
  powerCount: i32 = 0;

  constructor(radix: i32) {
    this.radix = radix;
    this.scale = toWord(radix);
    while (wordIsZero(wordMultiplyHigh(this.scale, toWord(radix)))) {
      this.scale = wordMultiply(this.scale, toWord(radix));
      this.width++;
    }
  }

  /** The scale of 2^level chunks. */
  power(level: i32): bigint {
    if (this.powers === null) this.powers = newSlots<bigint>(32);
    const powers = this.powers;
    for (; this.powerCount <= level; this.powerCount++) {
      const next = this.powerCount;
      if (next === 0) powers[0] = bigFromWord(false, this.scale);
      else powers[next] = bigMultiply(powers[next - 1], powers[next - 1]);
    }
    return powers[level];
  }

  /** The level that cuts this many characters, two chunks or more, most nearly in half. */
  splitLevel(characters: i32): i32 {
    return 31 - clz32((characters / this.width / 1.5) | 0);
  }
}
