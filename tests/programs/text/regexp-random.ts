// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
// Seeded patterns, valid and not, matched against seeded subjects.
let seed = 2024;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (items) => items[random(items.length)];
const several = (count, make) => Array.from({ length: count }, make);

let checksum = 0;
function note(text) {
  for (let i = 0; i < text.length; i++)
    checksum = (Math.imul(checksum, 31) + text.charCodeAt(i)) | 0;
}

const characters = [
  "a",
  "a",
  "b",
  "b",
  "c",
  "A",
  "k",
  " ",
  "\n",
  "1",
  "é",
  "ſ",
  "😀",
  "\ud83d",
  "-",
];
const members = ["a", "b", "a-c", "\\w", "\\W", "\\d", "\\S", "K", "😀"];
const openers = ["(", "(", "(?:", "(?:", "(?=", "(?!", "(?<=", "(?<!"];
const quantifiers = ["*", "+", "?", "*", "+", "{2}", "{0,2}", "{1,3}", "{2,}", "{0}"];

function term(depth) {
  const kind = random(depth > 0 ? 16 : 10);
  if (kind === 0) return pick(["^", "$", "\\b", "\\1"]);
  let atom = pick(characters);
  if (kind >= 10) {
    const opener = pick(openers);
    atom = `${opener}${choice(depth - 1)})`;
    if (opener !== "(" && opener !== "(?:") return atom;
  } else if (kind >= 8) {
    atom = `[${pick(["", "", "^"])}${several(random(4), () => pick(members)).join("")}]`;
  } else if (kind >= 6) {
    atom = pick([".", "\\w", "\\W", "\\s", "\\S", "\\d"]);
  }
  return random(2) ? atom : atom + pick(quantifiers) + pick(["", "", "?"]);
}

function choice(depth) {
  const sequence = () => several(random(4), () => term(depth)).join("");
  return several(random(3) ? 1 : 2, sequence).join("|");
}

const debris = [..."()[]{}|*+?^$.\\-&,<>=!:/abckux018", "(?", "\\k<a>", "{1}", "{2,1}", "--", "&&"];
const scramble = () => several(1 + random(6), () => pick(debris)).join("");
const subject = () => several(random(9), () => pick(random(2) ? characters : ["a", "b"])).join("");

let refused = 0;
let matched = 0;
for (let round = 1; round <= 4000; round++) {
  const flags =
    pick(["", "", "u", "v"]) +
    pick(["", "", "i"]) +
    pick(["", "m", "s"]) +
    pick(["g", "g", "y", ""]);
  const source = round % 3 ? choice(random(3)) : scramble();
  const texts = several(3, subject);
  try {
    const pattern = new RegExp(source, `d${flags}`);
    for (const text of texts) {
      pattern.lastIndex = 0;
      const match = pattern.exec(text);
      if (match) matched++;
      note(JSON.stringify([match?.indices, pattern.lastIndex]));
      // V8 is not consistent about empty matches inside a surrogate pair.
      if (!text.includes("😀")) note(text.replace(pattern, "<$&$1>") + text.split(pattern).join());
    }
  } catch (error) {
    refused++;
    note(error.message);
  }
  if (round % 500 === 0) console.log(round, refused, matched, checksum);
}
