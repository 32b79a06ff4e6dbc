// Brotli, which only native code has.

import zlib, { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

/** "hello hello hello", as Node writes it. */
const HELLOS = Buffer.from("1b1000f88d946ede445586966c206f014f1c601c", "hex");

function attempt(work) {
  try {
    console.log(`${work()}`);
  } catch (error) {
    console.log(error.name, error.code, error.errno, error.message);
  }
}

attempt(() => brotliDecompressSync(Buffer.concat([HELLOS, HELLOS])));
attempt(() => brotliDecompressSync(brotliCompressSync("")).length);
attempt(() => brotliDecompressSync(HELLOS.subarray(0, 5)));
attempt(() => brotliDecompressSync("not Brotli at all"));
attempt(() => brotliDecompressSync(HELLOS, { maxOutputLength: 3 }));
attempt(() => brotliDecompressSync(HELLOS, { params: { 4: 1 } }));
attempt(() => brotliCompressSync("a", { params: { 9: 0 } }));
attempt(() => brotliCompressSync("a", { params: { 1: "high" } }));
attempt(() => brotliCompressSync("a", { params: { 4: 111 } }));
attempt(() => brotliCompressSync("a", { flush: 4 }));

const lines = Array.from({ length: 3000 }, (_, i) => `${Math.imul(i, 2654435761)}\n`);
const quick = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 }, chunkSize: 100 };
const packer = zlib.createBrotliCompress(quick);
for (const [index, line] of lines.entries()) {
  packer.write(line);
  if (index % 100 === 0) packer.flush();
}
const pieces = [];
packer.on("data", (piece) => pieces.push(piece));
packer.end().on("end", () => {
  zlib.brotliDecompress(Buffer.concat(pieces), { chunkSize: 64 }, (error, text) => {
    console.log(error, `${text}` === lines.join(""));
  });
});
