// fflate compressing and restoring a log, JSON and binary samples, alone and as a zip archive.
import {
  deflateSync,
  gunzipSync,
  gzipSync,
  inflateSync,
  strToU8,
  unzipSync,
  zipSync,
} from "fflate";

let seed = 5;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
const pick = <T>(items: T[]) => items[random(items.length)];

function logLine(index: number): string {
  const address = `10.0.${random(8)}.${random(256)}`;
  const path = `/${pick(["api/users", "api/orders", "static/app", "search"])}/${random(2000)}`;
  const status = pick([200, 200, 200, 304, 404]);
  return `${1_700_000_000 + index} ${address} "${pick(["GET", "POST"])} ${path}" ${status}`;
}
function record(id: number): object {
  const city = pick(["Lisbon", "Zürich", "Osaka", "Lagos", "Quito"]);
  return { id, city, price: random(100_000) / 100, inStock: random(3) > 0 };
}
/** A random walk, which like sound or a photograph has few long repeats. */
function samples(length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let i = 1; i < length; i++) bytes[i] = bytes[i - 1] + random(7) - 3;
  return bytes;
}
const files: Record<string, Uint8Array> = {
  "access.log": strToU8(Array.from({ length: 10_000 }, (_, i) => logLine(i)).join("\n")),
  "products.json": strToU8(JSON.stringify(Array.from({ length: 8000 }, (_, i) => record(i)))),
  "samples.bin": samples(300_000),
};

let packedBytes = 0;
let checksum = 0;
function absorb(bytes: Uint8Array): void {
  let hash = checksum;
  for (let i = 0; i < bytes.length; i++) hash = (Math.imul(hash, 31) + bytes[i]) | 0;
  checksum = hash;
}

const ROUNDS = 4;
for (let round = 0; round < ROUNDS; round++) {
  for (const bytes of Object.values(files)) {
    const quick = deflateSync(bytes, { level: 1 });
    const small = gzipSync(bytes, { level: 9, mtime: 0 });
    absorb(quick);
    absorb(small);
    absorb(inflateSync(quick));
    absorb(gunzipSync(small));
  }
  // The archive holds today's date, so only its size and contents count.
  const archive = zipSync(files);
  packedBytes += archive.length;
  for (const bytes of Object.values(unzipSync(archive))) absorb(bytes);
}
console.log(packedBytes, checksum);
