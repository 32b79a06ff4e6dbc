import buffers, { isAscii, isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import { outcome, pick, sample, some } from "./sampling.ts";

const encodings = ["utf8", "UTF-16LE", "latin1", "ascii", "base64", "base64url", "hex", undefined];
const pieces = [..."aZ09f+/-_= é€😀\ud800", "ab", "4142"];
const octets = [0, 0x41, 0x61, 0x62, 0x80, 0xbf, 0xc3, 0xe2, 0xed, 0xf0, 0xf8, 0xd8, 0xdc, 0xff];
const positions = [undefined, 0, 1, 2, 3, 5, 8, 20, -1, -3, 1.5, NaN, "2", null, Infinity];
const text = () => some(pieces, 7).join("");
const bytes = () => Buffer.from(some(octets, 12));
const position = () => pick(positions);

/** The method's result, and the bytes afterwards. */
function call(method, ...args) {
  const buffer = bytes();
  const before = buffer.toString("hex");
  return [before, method, args, outcome(() => buffer[method](...args)), buffer.toString("hex")];
}

sample("from", () => {
  const args = [text(), pick(encodings)];
  return [args, Buffer.from(...args).toString("hex"), Buffer.byteLength(...args)];
});
sample("toString", () => call("toString", pick(encodings), position(), position()));
sample("write", () => call("write", text(), position(), position(), pick(encodings)));
sample("fill", () =>
  call("fill", pick([text(), 300, bytes()]), position(), position(), pick(encodings)),
);
sample("search", () => {
  const sought = pick([
    some([..."ab4é"], 3).join(""),
    "a",
    "",
    0x161,
    Buffer.from(some(octets, 3)),
  ]);
  // In UTF-16, Node reports bytes that are absent as found at the end of a buffer of odd length.
  const encoding = Buffer.isBuffer(sought) ? undefined : pick(encodings);
  return call(pick(["indexOf", "lastIndexOf", "includes"]), sought, position(), encoding);
});
sample("ranges", () => call(pick(["copy", "compare"]), bytes(), ...some(positions, 5)));
sample("slices", () =>
  call(pick(["slice", "swap16", "swap32", "hexSlice"]), position(), position()),
);

const numberMethods = Object.keys(Buffer.prototype).filter((key) => /^(read|write)./.test(key));
const numbers = [0, -1, 1.5, -1.5, 255, 256, -129, 2 ** 31, 2 ** 32, -(2 ** 39), 2 ** 47, NaN, "7"];
sample("numbers", () => {
  const method = pick(numberMethods);
  const value = pick(method.includes("Big") ? [1n, -2n, 2n ** 63n, 2n ** 64n, 1] : numbers);
  const args = [position(), pick([1, 2, 3, 4, 5, 6, 7, undefined])];
  return method.startsWith("read") ? call(method, ...args) : call(method, value, ...args);
});
sample("atob", () => {
  const input = some([..."YQa= \n*é"], 9).join("");
  return [input, outcome(() => atob(input)), outcome(() => btoa(input + text()))];
});
sample("decoder", () => {
  const decoder = new StringDecoder(pick(encodings));
  const chunks = [1, 2, 3, 4].map(() => Buffer.from(some(octets, 5)));
  const parts = chunks.map((chunk) => [
    chunk.toString("hex"),
    decoder.write(chunk),
    decoder.lastNeed,
  ]);
  return [decoder.encoding, parts, decoder[pick(["end"])]()];
});
sample("TextDecoder", () => {
  const decoder = new TextDecoder(pick(["utf-16", "UTF-16BE", "latin1"]), {
    fatal: pick([true, false]),
  });
  const chunks = [1, 2, 3].map(() => some([0, 0x41, 0x80, 0xd8, 0xdc, 0xfe, 0xff], 6));
  const decode = (chunk, i) => decoder.decode(new Uint8Array(chunk), { stream: i < 2 });
  return [decoder.encoding, chunks, outcome(() => chunks.map(decode))];
});

console.log(Object.keys(Buffer).join(), Object.keys(buffers).join());
const signature = (key) => `${key}:${Buffer.prototype[key]?.name}/${Buffer.prototype[key]?.length}`;
console.log(
  Object.keys(Buffer.prototype)
    .filter((key) => key !== "parent" && key !== "offset")
    .map(signature)
    .join(" "),
);

const first = Buffer.from("pooled");
const second = Buffer.allocUnsafe(3);
console.log(
  first.buffer === second.buffer,
  second.byteOffset - first.byteOffset,
  first.buffer.byteLength,
);
console.log(
  Buffer.alloc(3).buffer.byteLength,
  outcome(() => first.buffer.transfer()),
);
console.log(first, Buffer.alloc(60, "ab"), { nested: Buffer.of(1, 2) }, Buffer.alloc(0));
console.log(
  Object.assign(Buffer.from([1]), { note: "x" }),
  first.map((byte) => byte + 1),
);
console.log(first instanceof Uint8Array, Buffer.isBuffer(new Uint8Array(1)), `${first}`);
console.log(
  Buffer.concat([first, new Uint8Array([33])], 9),
  Buffer.from(JSON.parse(JSON.stringify(first))),
);
console.log(
  Buffer.from(new String("hi")),
  Buffer.from({ length: 2, 0: 7 }),
  Buffer.from(new Uint16Array([258])),
);
console.log(
  Buffer.copyBytesFrom(new Uint16Array([1, 2, 3]), 1, 1),
  Buffer.from(new ArrayBuffer(4), 1, 2),
);
console.log(
  isUtf8(Buffer.of(0xc3)),
  isAscii(first),
  new StringDecoder(),
  Buffer.from("é".repeat(5000)).length,
);
for (const wrong of [1, null, {}]) console.log(outcome(() => Buffer.from(wrong)));
console.log(
  outcome(() => Buffer.alloc(-1)),
  outcome(() => Buffer.concat([1])),
  outcome(() => first.toString("x")),
);
