const segmenter = new Intl.Segmenter();
const pieces = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);

// One or two characters of each class that the rules tell apart.
const POINTS = [
  0x61, 0x0d, 0x0a, 0x01, 0x301, 0x200c, 0x200d, 0x200d, 0x903, 0x600, 0x1f1e6, 0x1f1e7, 0x1100,
  0x1160, 0x11a8, 0xac00, 0xac01, 0x1f468, 0x1f3fb, 0xfe0f, 0x915, 0x915, 0x94d, 0x93c, 0xd800,
  0xdc00,
];
let seed = 29;
const draw = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
let digest = 0;
for (let round = 0; round < 1500; round++) {
  const few = Array.from({ length: 4 }, () => POINTS[draw(POINTS.length)]);
  const text = String.fromCodePoint(...Array.from({ length: 10 }, () => few[draw(4)]));
  const start = segmenter.segment(text).containing(draw(text.length)).index;
  for (const piece of pieces(text)) digest = (digest * 31 + piece.length + start) | 0;
}
console.log(
  digest,
  pieces("e\u0301👨‍👩‍👧🇩🇪🇫🇷क्षि\r\n").map((piece) => piece.length),
);

const segments = segmenter.segment("ab");
console.log(segmenter, segments, segments[Symbol.iterator](), segmenter.resolvedOptions());
console.log([undefined, -1, 1.5, 2].map((index) => segments.containing(index)));
for (const misuse of [
  () => Intl.Segmenter(),
  () => new Intl.Segmenter("en", null),
  () => new Intl.Segmenter("en", { granularity: "x" }),
  () => segments.containing.call({}),
]) {
  try {
    misuse();
  } catch (error) {
    console.log(`${error}`);
  }
}

for (const locale of ["en-GB", "de-DE", "de-AT", "fr-FR", "pt-BR", "xx"]) {
  console.log(new Intl.Collator(locale).resolvedOptions().locale, "ä".localeCompare("z", locale));
}
for (const zone of [
  "Europe/Bratislava",
  "America/Boise",
  "Etc/GMT+5",
  "Europe/Dublin",
  "Africa/Casablanca",
]) {
  process.env.TZ = zone;
  console.log([0, 1.7e12, 1.72e12].map((time) => new Date(time).toTimeString()).join());
}
