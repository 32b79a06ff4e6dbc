// The globals of crypto.

import { globalObject } from "../core/intrinsics.ts";

function makeCryptoKey(): unknown {
  return namedExport("crypto/subtle/crypto-key.ts", "CryptoKey");
}

function makeSubtleCrypto(): unknown {
  return namedExport("crypto/subtle/subtle.ts", "SubtleCrypto");
}

defineMembers(globalObject, {
  CryptoKey: lazy(makeCryptoKey),
  SubtleCrypto: lazy(makeSubtleCrypto),
});
