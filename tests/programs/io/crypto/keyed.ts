import crypto, { createHmac, createSecretKey, KeyObject, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { show } from "./outcome.ts";

export function hmacs() {
  const keys = ["", "clé", "k".repeat(200), new Uint8Array([1, 2, 3, 4]).subarray(1)];
  for (const name of ["md5", "sha1", "SHA256", "sha512", "sha512-256", "sha3-256"]) {
    console.log(keys.map((key) => createHmac(name, key).update("data").digest("base64")).join());
  }
  console.log(createHmac("md5", "6162", { encoding: "hex" }).digest());
  console.log(createHmac("md5", new ArrayBuffer(2)).digest());
  show(() => createHmac("nothing", "key"));
  show(() => createHmac(1, "key"));
  show(() => createHmac("md5"));
  const done = createHmac("md5", "");
  done.digest();
  show(() => [done.digest(), done.digest("hex")]);
  show(() => done.update(""));

  show(() => timingSafeEqual(Buffer.from("abcd"), new Uint32Array([0x64636261])));
  show(() => timingSafeEqual(Buffer.from("abcd"), Buffer.from("abce")));
  show(() => timingSafeEqual(new ArrayBuffer(0), Buffer.alloc(0)));
  show(() => timingSafeEqual("a", "a"));
  show(() => timingSafeEqual(Buffer.alloc(1), Buffer.alloc(2)));
}

export function secretKeys() {
  const bytes = Buffer.from("abc");
  const key = createSecretKey(bytes);
  bytes.fill(0);
  key.export().fill(0);
  console.log(key, key instanceof KeyObject, key.type, key.symmetricKeySize, `${key}`);
  console.log(key.export(), key.export({ format: "jwk" }), createHmac("md5", key).digest("hex"));
  console.log(key.equals(createSecretKey("616263", "hex")), key.equals(createSecretKey("ab")));
  show(() => createSecretKey(1));
  show(() => key.export({ format: "pem" }));
  show(() => key.equals(1));
  show(() => new KeyObject("secret"));
}

export async function derivation() {
  console.log(crypto.pbkdf2Sync("pässword", "salt", 100, 70, "sha256").toString("hex"));
  console.log(await promisify(crypto.pbkdf2)("", Buffer.from([0, 255]), 2, 8, "sha1"));
  show(() => crypto.pbkdf2Sync("a", "b", 0, 4, "sha1"));
  show(() => crypto.pbkdf2Sync("a", "b", 1, -1, "sha1"));
  show(() => crypto.pbkdf2Sync("a", "b", 1, 4, "nothing"));
  show(() => crypto.pbkdf2Sync(1, "b", 1, 4, "sha1"));
  show(() => crypto.pbkdf2("a", "b", 1, 4, "sha1"));
  show(() => crypto.pbkdf2("a", "b", 1, 4, () => {}));
}
