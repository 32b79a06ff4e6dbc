// The option `integrity`, by the Subresource Integrity standard.

import { Digest } from "../crypto/digest.ts";
import { bytesOf, type Content, decode } from "./bytes.ts";

const STRONGEST_FIRST = ["sha512", "sha384", "sha256"];

/** In base64url, as `decode` gives it, and without the options that may follow. */
function normalised(hash: string): string {
  return hash.split("?")[0].replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Only the strongest algorithm that is named counts, and any of its hashes may match. */
export function checkIntegrity(content: Content, metadata: string): void {
  const items = metadata.replaceAll("\t", " ").replaceAll("\n", " ").split(" ");
  for (const algorithm of STRONGEST_FIRST) {
    const prefix = `${algorithm}-`;
    const named = items.filter((item) => item.toLowerCase().startsWith(prefix));
    if (named.length === 0) continue;
    const digest = Digest.named(algorithm) as Digest;
    digest.add(bytesOf(content));
    const actual = decode(digest.result(), "base64url");
    if (named.some((item) => normalised(item.slice(prefix.length)) === actual)) return;
    throw new Error("integrity mismatch");
  }
}
