import type { Random } from "../random.ts";
import { attempt, damage, jumble, some } from "./inputs.ts";

const CHARACTERS = [..."aabbcAk \n1éÉſKß-😀", "\ud83d", "\ude00"];
const ESCAPES = String.raw`. \w \W \s \S \d \D \x61 \u0062 \u{61} \cJ \0 \141 \p{L} \P{Lu} \p{sc=Latn} \ud83d`;
const MEMBERS = String.raw`a b a-c A-Z \w \W \d \S \b K 😀 \p{Ll} \P{Ll} \u00e0-\u017f`;
// V8 does not fold the case of a single character in \q, so those here have none.
const SETS = String.raw`[\w--[a-c]] [\p{L}&&[^b]] [\q{abc|1|}] [[0-9a-k]--\q{1}] [^[^a][b]]`;
const ANCHORS = String.raw`^ $ \b \B \1 \2 \k<n>`;
const GROUPS = ["(", "(", "(?:", "(?:"];
const LOOKS = ["(?=", "(?!", "(?<=", "(?<!"];
const QUANTIFIERS = ["*", "+", "?", "*", "+", "{2}", "{0,2}", "{1,3}", "{2,}", "{0}"];
const DEBRIS = [
  ..."()[]{}|*+?^$.\\-&,<>=!:/abckpqux018",
  "(?",
  "\\k<a>",
  "{1}",
  "{2,1}",
  "--",
  "&&",
  "",
];
const REPLACEMENTS = ["<$&$1>", "$`|$'", "$2$01$10$$", "$<n>$<"];

function term(random: Random, depth: number, flags: string): string {
  const kind = random.below(depth > 0 ? 18 : 11);
  if (kind === 0) return random.pick(ANCHORS.split(" "));
  if (kind >= 15) return `${random.pick(LOOKS)}${choice(random, depth - 1, flags)})`;
  const atom =
    kind > 10
      ? `${random.pick(GROUPS)}${choice(random, depth - 1, flags)})`
      : single(random, flags);
  return random.chance(0.5) ? atom : atom + random.pick(QUANTIFIERS) + random.pick(["", "", "?"]);
}

function single(random: Random, flags: string): string {
  const kind = random.below(10);
  if (kind < 5) return random.pick(CHARACTERS);
  if (kind < 7) return random.pick(ESCAPES.split(" "));
  if (kind === 7 && flags.includes("v")) return random.pick(SETS.split(" "));
  return `[${random.pick(["", "", "^"])}${jumble(random, 3, MEMBERS.split(" "))}]`;
}

function choice(random: Random, depth: number, flags: string): string {
  const sequence = (): string => some(random, 3, () => term(random, depth, flags));
  return random.chance(0.7) ? sequence() : `${sequence()}|${sequence()}`;
}

export function patternOf(random: Random, flags: string): string {
  const kind = random.below(6);
  if (kind === 0) return jumble(random, 7, DEBRIS);
  // One named group at most, since V8 lets some through that share a name.
  const pattern = choice(random, random.below(3), flags).replace(
    /\((?!\?)/,
    random.pick(["(", "(?<n>"]),
  );
  return kind === 1 ? damage(random, pattern, DEBRIS) : pattern;
}

function uses(random: Random, pattern: RegExp, text: string): unknown[] {
  pattern.lastIndex = random.below(2);
  const match = pattern.exec(text);
  const found = [match?.indices, match?.groups, pattern.lastIndex];
  // V8 is not consistent about empty matches inside a surrogate pair.
  if (text.includes("😀")) return found;
  return [
    ...found,
    text.replace(pattern, random.pick(REPLACEMENTS)),
    text.split(pattern),
    text.search(pattern),
  ];
}

export function flagsOf(random: Random): string {
  const choices = [
    ["", "", "u", "v"],
    ["", "", "i"],
    ["", "m", "s"],
    ["g", "g", "y", ""],
  ];
  return choices.map((each) => random.pick(each)).join("");
}

export function regexp(random: Random): unknown[] {
  const flags = flagsOf(random);
  const source = patternOf(random, flags);
  const texts = [CHARACTERS, CHARACTERS, ["a", "b"]].map((each) => {
    const text = jumble(random, 8, each);
    // V8 can start a match inside a surrogate pair, where only a negative assertion holds.
    return /\(\?<?!|\\B/.test(source) ? text.replaceAll("😀", "x") : text;
  });
  const results = attempt(() => {
    const pattern = new RegExp(source, `d${flags}`);
    return [pattern.source, ...texts.map((text) => uses(random, pattern, text))];
  });
  return [source, flags, texts, results];
}
