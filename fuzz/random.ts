/** A seeded source of choices, which gives the same ones in Node and in a compiled program. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** An integer from 0 up to the limit, which is at most 2 ** 32. */
  below(limit: number): number {
    // A counter that is hashed, so that neighbouring seeds have nothing in common.
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  }

  chance(probability: number): boolean {
    return this.below(2 ** 32) < probability * 2 ** 32;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  /** The weights are integers. */
  pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    let left = this.below(choices.reduce((sum, choice) => sum + weightOf(choice), 0));
    return choices[choices.findIndex((choice) => (left -= weightOf(choice)) < 0)];
  }
}
