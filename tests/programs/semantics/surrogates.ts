// Strings are UTF-16 code units: lone surrogates survive slicing, joining, comparing and keys.
const units = (s: string) =>
  Array.from({ length: s.length }, (_, i) => s.charCodeAt(i).toString(16)).join(" ");
const face = "a😀é";
console.log(face.length, [...face].length, units(face), face.codePointAt(1), face.codePointAt(2));
const high = face.slice(0, 2);
const low = face.slice(2);
console.log(units(high), "|", units(low), high + low === face, [...(high + low)].length);
console.log(high.isWellFormed(), units(high.toWellFormed()), JSON.stringify(low));
console.log(
  units(face.split("").reverse().join("")),
  face.indexOf("\ude00"),
  face.includes("\ud83d"),
);

let built = "";
for (const code of [0x41, 0xff, 0xd83d, 0xde00, 0, 0x10041]) built += String.fromCharCode(code);
console.log(built.length, units(built), [...built].length);
const keys = new Map([
  [face, "found"],
  ["abc", "narrow"],
]);
console.log(keys.get(high + low), keys.get("世abc".slice(1)));

console.log("\uff5e" < "😀", ["\uff5e", "😀", "z", "Z", "é"].sort().map(units).join(" / "));
console.log(
  /^.$/.test("😀"),
  /^.$/u.test("😀"),
  units("😀".replace(/\ud83d/, "x")),
  units("😀".replace(/\ud83d/u, "x")),
);
console.log(
  "straße ǆ ﬁ".toUpperCase(),
  "ΟΔΟΣ".toLowerCase(),
  units("İ".toLowerCase()),
  units("𐐀".toLowerCase()),
);
console.log(
  units("é".normalize("NFD")),
  "e\u0301".normalize() === "é",
  "\ufeff\u00a0 x\u2028".trim().length,
);
console.log(units("x".padStart(4, "😀")), encodeURIComponent(face));
try {
  encodeURIComponent(high);
} catch (e) {
  console.log((e as Error).name);
}
console.log(new TextEncoder().encode(high).join());
console.log(high);
