// Writes programs of regular expression literals, which an optimised build compiles ahead of time.
import { Random } from "../random.ts";
import { some } from "./inputs.ts";
import { flagsOf, patternOf } from "./regexp.ts";

// Few letters, so that most attempts get far and then have to backtrack.
const ATOMS = String.raw`a a a b b c [ab] [^a] [^\n] . \w \s \S \d \1 \2`.split(" ");
const ANCHORS = String.raw`^ $ \b \B (?<=a) (?<!b|^) (?<=\wb)`.split(" ");
const OPENINGS = ["(", "(", "(?:", "(?:", "(?:"];
const QUANTIFIERS = ["", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{2,}", "{2,3}?"];

/**
 * Tries each pattern on slices of narrow and wide strings, and prints a checksum for it. They are short
 * because nested repeats take exponential time.
 */
const DRIVER = String.raw`
let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const alphabets = ["ab", "aabc", "aabbcAk \n1é-", "aab€", "abcA \n1ſ\u2028\u2003É\ud83d"];
const texts = Array.from({ length: 300 }, (_, i) => {
  const letters = alphabets[i % alphabets.length];
  return Array.from({ length: 40 }, () => letters[below(letters.length)]).join("").slice(32 + below(9));
});
for (const pattern of patterns) {
  let checksum = 0;
  for (const text of texts) {
    pattern.lastIndex = below(3);
    const match = pattern.exec(text);
    const found = [match?.indices, match?.groups, pattern.lastIndex];
    const line = JSON.stringify([found, text.replace(pattern, "<$&$1>"), text.split(pattern)]);
    for (let i = 0; i < line.length; i++) checksum = (Math.imul(checksum, 31) + line.charCodeAt(i)) | 0;
  }
  console.log(String(pattern), checksum);
}
`;

function term(random: Random, depth: number): string {
  const kind = random.below(depth > 0 ? 14 : 8);
  if (kind === 0) return random.pick(ANCHORS);
  if (kind === 13) return `${random.pick(["(?=", "(?!"])}${choice(random, depth - 1)})`;
  const atom =
    kind < 8 ? random.pick(ATOMS) : `${random.pick(OPENINGS)}${choice(random, depth - 1)})`;
  return atom + random.pick(QUANTIFIERS);
}

function choice(random: Random, depth: number): string {
  const sequence = (): string => term(random, depth) + some(random, 2, () => term(random, depth));
  return random.chance(0.6)
    ? sequence()
    : sequence() + "|" + (random.chance(0.9) ? sequence() : "");
}

/** Throws if the pattern is not valid. */
function literal(random: Random): string {
  const flags = flagsOf(random);
  const source = random.chance(0.3) ? patternOf(random, flags) : choice(random, random.below(3));
  const escaped = source.replaceAll(/\p{Cs}/gu, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
  // The v flag is never compiled ahead of time.
  return String(new RegExp(escaped, `d${flags.replace("v", "")}`));
}

export function literalProgram(seed: number, count: number): string {
  const random = new Random(seed);
  const literals: string[] = [];
  while (literals.length < count) {
    try {
      literals.push(literal(random));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return `const patterns = [\n${literals.join(",\n")},\n];\n${DRIVER}`;
}
