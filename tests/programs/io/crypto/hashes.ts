import { createHash, createHmac, getHashes, hash, Hash } from "node:crypto";
import { Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { show } from "./outcome.ts";

// Those that the JDK has too.
const NAMES = "md5 sha1 sha224 sha256 sha384 sha512 sha512-224 sha512-256 sha3-256 sha3-512";

function spellings() {
  const bytes = Uint8Array.from({ length: 1000 }, (_, i) => i * 7);
  for (const name of NAMES.split(" ")) {
    const first = createHash(name).update("é😀").update(bytes.subarray(3, 700));
    const second = first.copy().update(new DataView(bytes.buffer, 5, 9));
    console.log(name, getHashes().includes(name), first.digest("hex"), second.digest("base64url"));
  }
  for (const name of ["SHA-256", "Sha2-256", "RSA-SHA256", "SHA-512/256", "ssl3-md5"]) {
    console.log(name, hash(name, "abc"));
  }
  for (const encoding of ["hex", "base64", "latin1", "utf16le", "UTF-8", "unknown"]) {
    console.log(createHash("md5").update("abcdé\ud800", encoding).digest("hex"));
  }
  console.log(hash("sha1", new Uint16Array([1, 2]), "buffer"));
  console.log(hash("md5", "", { outputEncoding: "base64", outputLength: 16 }));
}

function misuse() {
  show(() => createHash("nothing"));
  show(() => createHash());
  show(() => createHash("md5", { outputLength: 3 }));
  show(() => createHash("md5", { outputLength: -3 }));
  show(() => createHash("md5").update(1));
  show(() => createHash("md5").update(new ArrayBuffer(1)));
  show(() => createHash("md5").update("a", "hex"));
  show(() => hash("nothing", ""));
  show(() => hash(1, ""));
  show(() => hash("md5", 1));
  show(() => hash("md5", "", "unknown"));
  show(() => hash("md5", "", 1));
  show(() => hash("md5", "", { outputLength: 3 }));
  const done = createHash("md5");
  done.digest();
  show(() => done.digest());
  show(() => done.update(""));
  show(() => done.copy());
}

/** Those that are kept must outlive the release of the many that are dropped. */
function abandoned() {
  const kept = [];
  for (let i = 0; i < 30000; i++) {
    const each = createHash(i % 7 === 0 ? "sha3-256" : "sha1").update(`${i}`);
    if (i % 100 === 0) kept.push(each.copy());
  }
  const all = createHash("sha256");
  for (const each of kept) all.update(each.update("more").digest());
  console.log(all.digest("hex"));
}

export function hashes() {
  spellings();
  misuse();
  abandoned();
}

export async function streams() {
  const piped = createHash("sha256").setEncoding("hex");
  console.log(piped instanceof Hash, piped instanceof Transform, piped.writable);
  await pipeline(Readable.from(["a", Buffer.from("b")]), piped, async (source) => {
    for await (const chunk of source) console.log(chunk);
  });
  const ended = createHash("md5");
  ended.write("61", "hex");
  ended.end("b");
  console.log(ended.read(), ended.digest("hex"));
  const keyed = createHmac("sha1", "key");
  keyed.end("data");
  console.log(keyed.read());
}
