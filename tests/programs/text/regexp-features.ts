// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
/* oxlint-disable no-useless-backreference */
// One or two cases of each feature of patterns, and their syntax errors.
function show(label, action) {
  try {
    console.log(label, JSON.stringify(action()));
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const cases = [
  [/(z)((a+)?(b+)?(c))*/, "zaacbbbcac"],
  [/(a*)*/, "b"],
  [/(a*)b\1+/, "baaaac"],
  [/(?=(a+))a*b\1/, "baaabac"],
  [/(.*?)a(?!(a+)b\2c)\2(.*)/, "baaabaac"],
  [/(?<=(\d+)(\d+))$/, "1053"],
  [/(?<=\1(a))b/, "aab"],
  [/(?<!\$)\b\d{2,3}?/, "$100 2345"],
  [/^b$/m, "a\nb\u2028c"],
  [/a.c/s, "a\nc"],
  [/^.$/u, "😀"],
  [/^.$/, "😀"],
  [/\ud83d/u, "😀"],
  [/\u{1f600}{2}/u, "😀😀"],
  [/(ſ)\1K/iu, "sSk"],
  [/ſ/i, "s"],
  [/[^\P{Lu}]/iu, "a"],
  [/[^\P{Lu}]/iv, "a"],
  [/[\p{L}--[a-z]]+/v, "abcÉÈd"],
  [/[[a-z]&&[^aeiou]]+/v, "aibcde"],
  [/[\q{abc|ab|}x]c/v, "abc"],
  [/(?i:a(?-i:b))c/, "ABc Abc"],
  [/(?<y>\d{4})-\d\d|\d\d-(?<y>\d{4})/, "05-2024"],
  [/(?:(?<x>a)|(?<x>b))\k<x>/, "abb"],
  [/(?<π>a)(?<\u0062>b)?/d, "ca"],
  [new RegExp("\\8\\101\\cA\\c1[\\c1\\d-x]{,2}]\\k"), "8A\x01\\c1-{,2}]k"],
];
for (const [pattern, subject] of cases) {
  show(String(pattern), () => {
    const match = pattern.exec(subject);
    return match && [match.index, match, match.groups, match.indices, match.indices?.groups];
  });
}

const invalid = String.raw`( ) [a a** a{2,1} \ (?x) (?<a>)(?<a>) (?<a>)\k<b> (?<1>) [b-a] (?<=a)* (?ii:) (?-:)`;
for (const source of invalid.split(" ")) show("plain", () => new RegExp(source));
for (const source of String.raw`\a { a{ \1 \u{110000} \p{Nope} [\d-x] \p{RGI_Emoji} \01`.split(
  " ",
)) {
  show("u", () => new RegExp(source, "u"));
}
for (const source of String.raw`[(] [a&&b--c] [^\q{ab}] [a!!b] \P{RGI_Emoji}`.split(" ")) {
  show("v", () => new RegExp(source, "v"));
}
for (const flags of ["gg", "uv", "x"]) show("flags", () => new RegExp("", flags));

// Each round of these leaves something to backtrack to.
const long = "ab".repeat(200_000);
show("deep", () => [
  /^(?:a|b|c(d))*$/.test(long),
  /^(a|ab|b)*?$/.exec(long)[1],
  /^(?:(?=a)ab)+c/.test(long),
]);
show("nested", () => new RegExp("(".repeat(500) + "a" + ")".repeat(500)).exec("a").length);
