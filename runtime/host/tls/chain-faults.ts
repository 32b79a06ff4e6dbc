// Node's errors for a chain that does not verify.

import type { SystemError } from "../errors/system.ts";

const HINT = "; if the root CA is installed locally, try running Node.js with --use-system-ca";

/** By the number of OpenSSL's X509_V_ERR. */
const FAULTS = `
2 UNABLE_TO_GET_ISSUER_CERT unable to get issuer certificate${HINT}
4 UNABLE_TO_DECRYPT_CERT_SIGNATURE unable to decrypt certificate's signature
6 UNABLE_TO_DECODE_ISSUER_PUBLIC_KEY unable to decode issuer public key
7 CERT_SIGNATURE_FAILURE certificate signature failure
9 CERT_NOT_YET_VALID certificate is not yet valid or the system clock is incorrect
10 CERT_HAS_EXPIRED certificate has expired
13 ERROR_IN_CERT_NOT_BEFORE_FIELD format error in certificate's notBefore field
14 ERROR_IN_CERT_NOT_AFTER_FIELD format error in certificate's notAfter field
18 DEPTH_ZERO_SELF_SIGNED_CERT self-signed certificate${HINT}
19 SELF_SIGNED_CERT_IN_CHAIN self-signed certificate in certificate chain
20 UNABLE_TO_GET_ISSUER_CERT_LOCALLY unable to get local issuer certificate
21 UNABLE_TO_VERIFY_LEAF_SIGNATURE unable to verify the first certificate${HINT}
22 CERT_CHAIN_TOO_LONG certificate chain too long
25 PATH_LENGTH_EXCEEDED path length constraint exceeded
26 INVALID_PURPOSE unsuitable certificate purpose
27 CERT_UNTRUSTED certificate not trusted
28 CERT_REJECTED certificate rejected
66 UNSPECIFIED EE certificate key too weak
67 UNSPECIFIED CA certificate key too weak
68 UNSPECIFIED CA signature digest algorithm too weak
79 INVALID_CA invalid CA certificate
`;

export function chainError(fault: number): SystemError {
  const row = FAULTS.split("\n").find((each) => each.startsWith(`${fault} `));
  const words = (row ?? `${fault} UNSPECIFIED certificate verification error ${fault}`).split(" ");
  const error: SystemError = new Error(words.slice(2).join(" "));
  error.code = words[1];
  return error;
}
