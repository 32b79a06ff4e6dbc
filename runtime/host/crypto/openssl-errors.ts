// The errors that Node makes of OpenSSL's.

export interface OpensslError extends Error {
  library?: string;
  reason?: string;
  code?: string;
}

function prefixOf(library: string): string {
  if (library === "SSL routines") return "ERR_SSL_";
  if (library === "PEM routines") return "ERR_OSSL_PEM_";
  if (library === "x509 certificate routines") return "ERR_OSSL_X509_";
  if (library === "asn1 encoding routines") return "ERR_OSSL_ASN1_";
  return library === "digital envelope routines" ? "ERR_OSSL_EVP_" : "ERR_OSSL_";
}

/** `text` is as OpenSSL prints it: "error:NUMBER:LIBRARY::REASON". */
export function opensslError(text: string): OpensslError {
  const fields = text.split(":");
  const error: OpensslError = new Error(text);
  error.library = fields[2];
  error.reason = fields[4];
  error.code = prefixOf(fields[2]) + fields[4].toUpperCase().replaceAll(" ", "_");
  return error;
}
