// The launcher compiles this once, to learn which of the compiler's classes a build needs. It is never run.

class Tally {
  readonly counts = new Map<string, number>();

  add(word: string): void {
    this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
  }
}

function* words(text: string): Generator<string> {
  for (const [word] of text.matchAll(/[a-z]+/g)) yield word;
}

async function report(tally: Tally): Promise<string> {
  const rows = [...tally.counts].map(([word, count]) => ({ word, count }));
  const lengths = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) lengths[i] = Math.sqrt(rows[i].word.length * i);
  try {
    return JSON.stringify({ ...(await Promise.resolve(rows[0])), lengths });
  } catch (error) {
    return `failed: ${String(error)}`;
  }
}

const tally = new Tally();
for (const word of words("one two one")) tally.add(word);
report(tally).then((text) => console.log(text));
