// @ts-nocheck: built-ins are given wrong arguments on purpose.

function attempt(action) {
  try {
    console.log(JSON.stringify(action()));
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const encoder = new TextEncoder();
const bytes = (...values) => new Uint8Array(values);
console.log(
  encoder,
  new TextDecoder(" UTF8", { fatal: 1 }),
  encoder.encode("aé€😀\ud800"),
  encoder.encode(),
);
for (let room = 0; room <= 11; room++) {
  const target = new Uint8Array(room + 1).subarray(1);
  console.log(encoder.encodeInto("aé€😀b", target), target.join());
}
attempt(() => new TextDecoder().decode(bytes(0xef, 0xbb, 0xbf, 65).buffer));
attempt(() => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes(0xef, 0xbb, 0xbf)).length);
attempt(() => new TextDecoder().decode(new DataView(bytes(65, 66, 67).buffer, 1, 1)));
attempt(() => new TextDecoder().decode(new Uint16Array([0x4241])));
attempt(() => new TextDecoder("nonsense"));
attempt(() => new TextDecoder().decode("text"));
attempt(() => encoder.encodeInto("a", []));
attempt(() => encoder.encode.call({}));

// Seeded mixes of good and bad sequences, whole and in pieces.
let seed = 7;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pieces = [
  [65],
  [0xc3, 0xa9],
  [0xe2, 0x82, 0xac],
  [0xf0, 0x9f, 0x98, 0x80],
  [0xe2, 0x82],
  [0xed, 0xa0, 0x80],
  [0xc0],
  [0x80],
  [0xf4, 0x90],
];
for (let round = 0; round < 40; round++) {
  const input = bytes(...Array.from({ length: 4 }, () => pieces[below(round % 2 ? 4 : 9)]).flat());
  const cut = below(input.length);
  const decoder = new TextDecoder();
  const parts = [
    decoder.decode(input.subarray(0, cut), { stream: true }),
    decoder.decode(input.subarray(cut)),
  ];
  console.log(parts, parts.join("") === decoder.decode(input));
  attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(input));
}
