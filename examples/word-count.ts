// Regular expressions, a Map and sorting.
const text = `It was the best of times, it was the worst of times,
it was the age of wisdom, it was the age of foolishness`;

const counts = new Map<string, number>();
for (const [word] of text.toLowerCase().matchAll(/\p{Letter}+/gu)) {
  counts.set(word, (counts.get(word) ?? 0) + 1);
}

const commonest = [...counts].sort(([, left], [, right]) => right - left).slice(0, 6);
for (const [word, count] of commonest) console.log(word.padEnd(8), "#".repeat(count));
