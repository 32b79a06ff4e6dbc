import { subtle as imported } from "node:crypto";
import { showLater } from "./outcome.ts";

const { subtle } = crypto;
const data = new TextEncoder().encode("data");
const HMAC = { name: "hmac", hash: "sha-256" };
const hex = (buffer) => Buffer.from(buffer).toString("hex");

export async function digests() {
  console.log(subtle, subtle === imported, subtle instanceof SubtleCrypto);
  for (const algorithm of ["sha-1", "SHA-256", { name: "SHA-384" }, "SHA-512"]) {
    console.log(hex(await subtle.digest(algorithm, data)));
  }
  const changing = new Uint8Array(2);
  const pending = subtle.digest("SHA-1", changing.buffer);
  changing.fill(1);
  console.log(await pending);
}

export async function keys() {
  const key = await subtle.importKey("raw", data, HMAC, true, ["verify", "sign"]);
  console.log(key.type, key.extractable, key.algorithm, key.usages, key instanceof CryptoKey);
  const signature = await subtle.sign("HMAC", key, data);
  console.log(hex(signature), hex(await subtle.exportKey("raw", key)));
  const json = await subtle.exportKey("jwk", key);
  const again = await subtle.importKey("jwk", json, HMAC, false, ["verify"]);
  console.log(json, await subtle.verify({ name: "HMAC" }, again, signature, data));
  console.log(await subtle.verify("HMAC", again, signature.slice(1), data));
  console.log(await subtle.verify("HMAC", again, signature, data.subarray(1)));
  again.usages.push("sign");
  await showLater(() => subtle.sign("HMAC", again, data));
  await showLater(() => subtle.exportKey("raw", again));
  await showLater(() => subtle.verify("HMAC", key, data, 1));
  const made = await subtle.generateKey({ name: "HMAC", hash: "SHA-512" }, true, ["sign"]);
  console.log(made.algorithm, (await subtle.exportKey("raw", made)).byteLength);
}

export async function refusals() {
  await showLater(() => subtle.digest());
  await showLater(() => subtle.digest("md5", data));
  await showLater(() => subtle.digest("SHA-1", "text"));
  await showLater(() => subtle.digest({}, data));
  await showLater(() => subtle.digest.call({}, "SHA-1", data));
  await showLater(() => subtle.sign("HMAC", {}, data));
  await showLater(() => subtle.importKey("raw", data, "HMAC", false, ["sign"]));
  await showLater(() => subtle.importKey("raw", data, { ...HMAC, length: 8 }, false, ["sign"]));
  await showLater(() => subtle.importKey("raw", new Uint8Array(), HMAC, false, ["sign"]));
  for (const usages of [[], ["encrypt"], ["x"], 1]) {
    await showLater(() => subtle.importKey("raw", data, HMAC, false, usages));
  }
  for (const format of ["spki", "x"]) {
    await showLater(() => subtle.importKey(format, data, HMAC, false, ["sign"]));
  }
  for (const fault of [{ alg: "HS512" }, { kty: "EC" }, { key_ops: ["verify"] }, { ext: false }]) {
    const json = { kty: "oct", k: "AA", ...fault };
    await showLater(() => subtle.importKey("jwk", json, HMAC, true, ["sign"]));
  }
}
