// @ts-nocheck: tests carry no annotations, and give built-ins wrong arguments on purpose.
// Case mapping, normalization and property escapes, summed over the first planes.
let seed = 7;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (items) => items[random(items.length)];
const several = (count, make) => Array.from({ length: count }, make);

let checksum = 0;
function note(text) {
  for (let i = 0; i < text.length; i++)
    checksum = (Math.imul(checksum, 31) + text.charCodeAt(i)) | 0;
}

function report(label) {
  console.log(label, checksum);
  checksum = 0;
}

let all = "";
for (let point = 0; point < 0x20000; point++) {
  if (point < 0xd800 || point > 0xdfff) all += String.fromCodePoint(point);
}
note(all.toLowerCase());
report("lower");
note(all.toUpperCase());
report("upper");
for (const form of ["NFC", "NFD", "NFKC", "NFKD"]) {
  note(all.normalize(form));
  report(form);
}

const tricky = [
  ..."aeAΣσ'. \u0301\u0323\u0307\u0345\u031b\u0f73\u1100\u1161\u11a8가İßﬁẛ\u212b\u0344",
];
for (let round = 0; round < 2000; round++) {
  const text = several(1 + random(6), () => pick(tricky)).join("");
  note(
    text.normalize(pick(["NFC", "NFD", "NFKC", "NFKD"])) + text.toLowerCase() + text.toUpperCase(),
  );
}
report("mixtures");

const properties =
  "L Lu gc=Nd General_Category=Punctuation sc=Greek Script_Extensions=Deva Alphabetic Emoji space Assigned ID_Start";
for (const property of properties.split(" ")) {
  const rest = all.replace(new RegExp(`\\p{${property}}+`, "gu"), "");
  console.log(property, all.length - rest.length);
}
console.log(
  all.match(/[a-zà-þ]/gi).length,
  all.match(/[a-zà-þ]/giu).length,
  all.match(/\w/giu).length,
);
console.log(
  "a👨‍👩‍👧‍👦🇳🇴1️⃣👍🏽©"
    .match(/\p{RGI_Emoji}/gv)
    .map((emoji) => emoji.length)
    .join(),
);
console.log(
  "ΑΣ ΑΣ.Α Σ".toLowerCase(),
  "straße ŉ".toUpperCase(),
  "ÀÉ".toLowerCase(),
  "ÿµ".toUpperCase(),
);
