import { once } from "node:events";
import { Transform } from "node:stream";
import { inherits } from "node:util";
import zlib, { constants } from "node:zlib";
import { describe, HELLO, hex, inPieces, join, randomFrom, run, sample } from "./kit.ts";

async function eventsOf(stream, pieces) {
  const log = [];
  stream.on("data", (chunk) => log.push(`${chunk}`));
  stream.on("error", (error) => log.push(describe(error)));
  for (const event of ["end", "finish"]) stream.on(event, () => log.push(event));
  for (const piece of pieces) stream.write(piece, () => log.push("written"));
  await new Promise((resolve) => stream.end().on("close", resolve));
  return [log.join(), stream.bytesWritten];
}

const flushed = (stream, kind?) => new Promise((resolve) => stream.flush(kind, resolve));

await run("streams", [
  () => eventsOf(zlib.createGunzip(), [HELLO, HELLO]),
  () => eventsOf(zlib.createUnzip(), [HELLO.subarray(0, 1), join(HELLO.subarray(1), hex("00"))]),
  () => eventsOf(zlib.createGunzip(), [HELLO, hex("0102")]),
  () => eventsOf(zlib.createGunzip(), [HELLO.subarray(0, 14)]),
  () => eventsOf(zlib.createInflate(), []),
  async () => {
    const stream = zlib.createDeflateRaw();
    stream.write("first");
    await flushed(stream, constants.Z_SYNC_FLUSH);
    const first = stream.read();
    stream.reset();
    const second = Buffer.concat(await stream.end("second").toArray());
    return [
      first.subarray(-4),
      `${zlib.inflateRawSync(first, { finishFlush: 2 })}`,
      `${zlib.inflateRawSync(second)}`,
    ];
  },
  async () => {
    const stream = zlib.createGzip();
    stream.write("a".repeat(5000));
    await new Promise((resolve) => stream.params(0, constants.Z_DEFAULT_STRATEGY, resolve));
    const output = Buffer.concat(await stream.end("b".repeat(5000)).toArray());
    return zlib.gunzipSync(output).length;
  },
  () => zlib.createGzip().end("a").reset(),
  async () => {
    const stream = zlib.createGzip();
    stream.write("a");
    const error = await new Promise((resolve) => stream.close(resolve));
    return [error?.code, stream.destroyed, stream._closed, stream instanceof Transform];
  },
  () => {
    function Heir() {
      zlib.Gunzip.call(this, { encoding: "utf8" });
    }
    inherits(Heir, zlib.Gunzip);
    return new Heir().end(HELLO).toArray();
  },
  () => {
    // As minizlib, and so tar, does it.
    const engine = new zlib.Gunzip();
    const handle = engine._handle;
    handle.close = () => {};
    const first = engine._processChunk(HELLO.subarray(0, 14), constants.Z_NO_FLUSH);
    engine._handle = handle;
    return `${first} ${engine._processChunk(HELLO.subarray(14), constants.Z_FINISH)}`;
  },
]);

const member = zlib.gzipSync(Buffer.alloc(1 << 20));
const fourGigabytes = Buffer.concat(Array.from({ length: 4096 }, () => member));
const pause = () => new Promise((resolve) => setTimeout(resolve, 30));

await run("back-pressure", [
  async () => {
    const stream = zlib.createGunzip().end(fourGigabytes);
    await once(stream, "readable");
    await pause();
    const held = stream.readableLength;
    let size = 0;
    for await (const chunk of stream) if ((size += chunk.length) > 3e6) break;
    return [held <= 2 * stream.readableHighWaterMark, stream.bytesWritten < 10_000];
  },
  () => zlib.gunzipSync(fourGigabytes, { maxOutputLength: 1e6 }),
]);

const PAIRS = [
  [zlib.createGzip, zlib.createGunzip],
  [zlib.createDeflate, zlib.createUnzip],
  [zlib.createDeflateRaw, zlib.createInflateRaw],
];

async function roundTrip(seed) {
  const below = randomFrom(seed);
  const [createPacker, createUnpacker] = PAIRS[seed % PAIRS.length];
  const input = sample(below, below(20_000));
  const shared = {
    windowBits: 9 + below(7),
    chunkSize: 64 + below(500),
    dictionary: below(2) ? input.subarray(-300) : undefined,
  };
  const packer = createPacker({
    ...shared,
    level: below(11) - 1,
    memLevel: 1 + below(9),
    strategy: below(5),
  });
  const packed = await inPieces(below, packer, input, () => below(4) || flushed(packer, below(4)));
  const output = await inPieces(below, createUnpacker(shared), packed);
  return output.equals(input) && packer.bytesWritten === input.length;
}

console.log("-- seeded round trips");
const outcomes = [];
for (let seed = 1; seed <= 60; seed++) outcomes.push(await roundTrip(seed));
console.log(outcomes.length, outcomes.indexOf(false));
