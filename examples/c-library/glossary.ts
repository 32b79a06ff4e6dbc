/** Counts the words of the texts that it is given. */
export class Glossary {
  private readonly counts = new Map<string, number>();

  /** Gives how many words the text has. */
  add(text: string): number {
    const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    if (words.length === 0) throw new RangeError("the text has no words");
    for (const word of words) this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
    return words.length;
  }

  /** Reports the commonest words, from the most to the least common. */
  top(count: number, report: Reporter): void {
    const ranked = [...this.counts].sort((a, b) => b[1] - a[1]);
    for (const [word, times] of ranked.slice(0, count)) report(word, times);
  }
}

export type Reporter = (word: string, times: number) => void;
