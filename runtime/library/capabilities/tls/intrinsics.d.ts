// TLS between buffers: nothing here waits, or knows of sockets. There are three kinds of thing, each
// kept under a number from support/owners.ts. A _trust_ is a set of authorities, a _context_ has what
// many connections share, and a _session_ is one connection. A session completes its handshake with
// any peer, so its user must call `tlsVerify` before it writes or reads any data.
//
// An intrinsic that takes `result` gives the size of its answer, and stores it only if there is room.

/** @reads If not, no other intrinsic here may be called. */
declare function tlsIsLinked(): boolean;
/** @writes Why this thread's last call failed, as OpenSSL says it: "error:NUMBER:LIBRARY::REASON". Or else a sentence. */
declare function tlsFailure(result: Bytes): i32;

/** @writes With the platform's authorities, or with none. */
declare function tlsNewTrust(id: i32, ofPlatform: boolean): void;
/** @writes Adds the certificates of PEM text, up to any that is malformed. */
declare function tlsAddAuthorities(trust: i32, pem: Bytes): void;

/** @writes The versions are the protocol's own numbers. A server that `choosesCipher` goes by its own order. */
declare function tlsNewContext(id: i32, oldest: i32, newest: i32, choosesCipher: boolean): void;
/** @writes Texts in OpenSSL's syntax, each ended by a zero byte, for TLS 1.2 and for 1.3. False if it fails. */
declare function tlsSetCiphers(context: i32, older: Bytes, newer: Bytes): boolean;
/**
 * @writes Takes a chain and its unencrypted key as PEM, either of which may be empty. A lone certificate is sent
 * with its issuers in the trust, unless that is -1. False if it fails.
 */
declare function tlsSetIdentity(context: i32, chain: Bytes, key: Bytes, trust: i32): boolean;

/**
 * @writes The role is 0 for a client, 1 for a server, 2 for one that asks for a certificate, and 3 for one that needs it.
 * The name is for a client to send, unless it is empty, and ends with a zero byte. The protocols are
 * those of ALPN, each after a byte with its length. False if it fails.
 */
declare function tlsNewSession(
  id: i32,
  context: i32,
  role: i32,
  name: Bytes,
  protocols: Bytes,
): boolean;
/** @writes Takes what the peer has sent. */
declare function tlsReceive(session: i32, bytes: Bytes, start: i32, count: i32): void;
/**
 * @writes Works on what has been received, and gives how many bytes of data it stored, for which `into` has 32 KB.
 * Or else 0 if it needs more, -1 once when the handshake is done, -2 if the peer has ended, and -3 if it fails.
 */
declare function tlsRead(session: i32, into: Bytes): i32;
/** @writes Only after the handshake. False if it fails. */
declare function tlsWrite(session: i32, bytes: Bytes, start: i32, count: i32): boolean;
/** @writes Tells the peer that no more will be written. */
declare function tlsEnd(session: i32): void;
/** @writes What is to be sent to the peer. Storing it also drops it. */
declare function tlsTakeOutput(session: i32, result: Bytes): i32;

/** @writes Checks the peer's chain, but not its name. Gives 0, or the number of one of OpenSSL's X509_V_ERR. */
declare function tlsVerify(session: i32, trust: i32): i32;
/** @writes The peer's certificates, with the issuers that `tlsVerify` found, or else our own certificate. As DER. */
declare function tlsCertificates(session: i32, ofPeer: boolean, result: Bytes): i32;
/**
 * @writes Lines with the version, the cipher's standard name, OpenSSL's name for it, the first version that had it,
 * and the protocol that ALPN chose. Only after the handshake.
 */
declare function tlsDescribe(session: i32, result: Bytes): i32;
