// @opaque
// Vigna's xorshift128+.

let state: Words | null = null;

/** @cold */
function seededState(): Words {
  const seeded = newWords(2);
  seeded[0] = randomSeed();
  // A state of all zeros would stay so.
  seeded[1] = wordOr(randomSeed(), word(1n));
  state = seeded;
  return seeded;
}

export function nextRandom(): number {
  const words = state === null ? seededState() : state;
  const older = wordXor(words[0], wordShiftLeft(words[0], 23));
  const newer = words[1];
  const next = wordXor(
    wordXor(older, wordShiftRight(older, 17)),
    wordXor(newer, wordShiftRight(newer, 26)),
  );
  words[0] = newer;
  words[1] = next;
  return wordToInteger(wordShiftRight(wordAdd(next, newer), 11)) / 0x20000000000000;
}
