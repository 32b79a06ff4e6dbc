import { promisify } from "node:util";
import zlib, { constants, crc32, deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { HELLO, hex, join, run } from "./kit.ts";

const dictionary = Buffer.from("hello world");
const changed = (at, byte) => Buffer.from(HELLO).fill(byte, at, at + 1);

await run("whole inputs", [
  () => gzipSync("hello").equals(HELLO),
  () => [gzipSync(""), deflateSync(""), zlib.deflateRawSync("")],
  () =>
    [0, 1, 5, 9].map((level) => gzipSync("a", { level })[8] + " " + deflateSync("a", { level })[1]),
  () => deflateSync("a", { windowBits: 8 }),
  () =>
    [new Uint16Array([0x6261]), new DataView(new ArrayBuffer(2), 1), new ArrayBuffer(1)].map(
      (input) => gunzipSync(gzipSync(input)),
    ),
  () => [zlib.unzipSync(HELLO), zlib.unzipSync(deflateSync("a"))],
  () => promisify(zlib.gzip)("é").then((bytes) => promisify(zlib.unzip)(bytes, {})),
  () =>
    promisify(zlib.deflateRaw)(new ArrayBuffer(2), { level: 1 }).then(promisify(zlib.inflateRaw)),
  () => {
    const { buffer, engine } = gunzipSync(join(HELLO, hex("0000")), { info: true });
    return [buffer, engine.bytesWritten, engine instanceof zlib.Gunzip];
  },
  () => inflateSync(deflateSync("hello hello", { dictionary }), { dictionary }).toString(),
  () => zlib.inflateRawSync(zlib.deflateRawSync("hello world", { dictionary }), { dictionary }),
  () => [
    crc32("hello"),
    crc32(Buffer.from("lo"), crc32("hel")),
    crc32("", 7),
    crc32("a", 2 ** 32 - 1),
  ],
  () => [zlib.Z_FINISH, zlib.codes[-3], Object.isFrozen(zlib.codes)],
]);

/** A header with every optional field. */
function fullHeader(checksumError) {
  const fields = join(hex("1f8b081e000000000003" + "0200abcd"), Buffer.from("name\0comment\0"));
  const checksum = Uint16Array.of(crc32(fields) + checksumError);
  return join(fields, Buffer.from(checksum.buffer), HELLO.subarray(10));
}

await run("members, padding and damage", [
  () => gunzipSync(join(HELLO, gzipSync(""), HELLO)).toString(),
  () => zlib.unzipSync(join(HELLO, HELLO)).toString(),
  () => gunzipSync(join(HELLO, hex("0000"), HELLO)).toString(),
  () => inflateSync(join(deflateSync("a"), deflateSync("b"))),
  () => gunzipSync(fullHeader(0)),
  () => gunzipSync(fullHeader(1)),
  () => gunzipSync(join(HELLO, hex("0102"))),
  () => gunzipSync(join(HELLO, hex("1f8b"))),
  () => gunzipSync(hex("")),
  () => gunzipSync(HELLO.subarray(0, -1)),
  () => gunzipSync(HELLO.subarray(0, 14), { finishFlush: constants.Z_SYNC_FLUSH }),
  () => gunzipSync(changed(2, 7)),
  () => gunzipSync(changed(3, 0x80)),
  () => gunzipSync(changed(10, 7)),
  () => gunzipSync(changed(17, 0)),
  () => gunzipSync(changed(21, 6)),
  () => gunzipSync(deflateSync("a")),
  () => inflateSync(HELLO),
  () => inflateSync(deflateSync("hello", { dictionary })),
  () => inflateSync(deflateSync("hello", { dictionary }), { dictionary: hex("01") }),
  () => promisify(zlib.inflate)("not compressed"),
  () => promisify(zlib.gunzip)(HELLO.subarray(0, 12)),
]);

await run("bad arguments", [
  () => gzipSync(1),
  () => zlib.gzip(1, () => {}),
  () => zlib.gzip("a", {}),
  () => gzipSync("a", { level: 10 }),
  () => gzipSync("a", { level: "1" }),
  () => gzipSync("a", { level: NaN }).length,
  () => gzipSync("a", { windowBits: 8 }),
  () => gunzipSync(HELLO, { windowBits: 0 }),
  () => zlib.inflateRawSync("a", { windowBits: 0 }),
  () => gzipSync("a", { memLevel: 0 }),
  () => gzipSync("a", { strategy: Infinity }),
  () => gzipSync("a", { chunkSize: 63 }),
  () => gzipSync("a", { flush: 6 }),
  () => gzipSync("a", { dictionary: "a" }),
  () => gunzipSync(HELLO, { maxOutputLength: 0 }),
  () => gunzipSync(HELLO, { maxOutputLength: 4 }),
  () => promisify(zlib.gunzip)(HELLO, { maxOutputLength: 4 }),
  () => crc32(new ArrayBuffer(1)),
  () => crc32("a", -1),
  () => zlib.createGzip().params(10),
]);
