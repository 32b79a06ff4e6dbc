// The globals of crypto.

import { globalObject } from "../core/intrinsics.ts";
import { asClass } from "../node/stand-in.ts";

const CRYPTOGRAPHY = "use a package such as @noble/hashes, @noble/ciphers or @noble/curves";

defineMembers(globalObject, {
  CryptoKey: missing("`CryptoKey` is not implemented", CRYPTOGRAPHY, asClass),
  SubtleCrypto: missing("`SubtleCrypto` is not implemented", CRYPTOGRAPHY, asClass),
});
