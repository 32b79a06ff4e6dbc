import { deflateSync } from "node:zlib";
import { HELLO, hex, join, randomFrom, run, sample } from "./kit.ts";

async function through(chunks, ...transforms) {
  let stream = ReadableStream.from(chunks);
  for (const transform of transforms) stream = stream.pipeThrough(transform);
  return Buffer.concat(await Array.fromAsync(stream));
}

async function roundTrip(format) {
  const input = sample(randomFrom(1), 200_000);
  const chunks = [input.subarray(0, 7), new Uint8Array(input.subarray(7)).buffer];
  return input.equals(
    await through(chunks, new CompressionStream(format), new DecompressionStream(format)),
  );
}

const gunzipped = (...chunks) => through(chunks, new DecompressionStream("gzip"));

await run("compression streams of the web", [
  () => Promise.all(["gzip", "deflate", "deflate-raw"].map(roundTrip)),
  () => [new CompressionStream("gzip"), `${new DecompressionStream("gzip")}`],
  () => new CompressionStream("zip"),
  () => new DecompressionStream(),
  () => through([1], new CompressionStream("gzip")),
  () => gunzipped(HELLO),
  () => gunzipped(join(HELLO, hex("00"))),
  () => gunzipped(HELLO.subarray(0, 12)),
  () => gunzipped(hex("01020304")).catch((error) => [error.name, error.code, error.cause.message]),
  () => through([join(deflateSync("a"), hex("01"))], new DecompressionStream("deflate")),
]);
