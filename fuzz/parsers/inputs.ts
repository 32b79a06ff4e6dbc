// What the makers of inputs share. The subjects run both in Node and compiled.
import type { Random } from "../random.ts";

/** Makes one input, and gives it with all that came of it. */
export type Subject = (random: Random) => unknown[];

/** Up to this many pieces, joined. */
export function some(random: Random, most: number, make: () => string): string {
  return Array.from({ length: random.below(most + 1) }, make).join("");
}

export function jumble(random: Random, most: number, pieces: string[]): string {
  return some(random, most, () => random.pick(pieces));
}

/** Puts one of the pieces in the place of up to two characters. */
export function damage(random: Random, text: string, pieces: string[]): string {
  const at = random.below(text.length + 1);
  return text.slice(0, at) + random.pick(pieces) + text.slice(at + random.below(3));
}

/** The result, or the error as text. */
export function attempt(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    return String(error);
  }
}
