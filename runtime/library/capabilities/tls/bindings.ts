// The intrinsics of this folder, for runtime/host/tls.

import { toBoolean } from "../../core/operations.ts";
import {
  integerArgument,
  outputBytes,
  pathBytes,
  rangeArgument,
} from "../../node/bindings/files.ts";
import { ownedId } from "../../support/owners.ts";
import { copiedBytesOf } from "../../web/buffer-source.ts";

const NO_TRUST = -1;

export function hostHasTls(): boolean {
  return tlsIsLinked();
}

export function hostTlsFailure(result: unknown): i32 {
  return tlsFailure(outputBytes(result));
}

export function hostTlsNewTrust(trust: unknown, ofPlatform: unknown): void {
  tlsNewTrust(ownedId(trust), toBoolean(ofPlatform));
}

export function hostTlsAddAuthorities(trust: unknown, pem: unknown): void {
  const text = copiedBytesOf(pem);
  tlsAddAuthorities(ownedId(trust), text);
}

export function hostTlsNewContext(
  context: unknown,
  oldest: unknown,
  newest: unknown,
  choosesCipher: unknown,
): void {
  const from = integerArgument(oldest);
  const to = integerArgument(newest);
  tlsNewContext(ownedId(context), from, to, toBoolean(choosesCipher));
}

export function hostTlsSetCiphers(context: unknown, older: unknown, newer: unknown): boolean {
  return tlsSetCiphers(ownedId(context), pathBytes(older), pathBytes(newer));
}

export function hostTlsSetIdentity(
  context: unknown,
  chain: unknown,
  key: unknown,
  trust: unknown,
): boolean {
  const issuers = trust === undefined ? NO_TRUST : ownedId(trust);
  return tlsSetIdentity(ownedId(context), copiedBytesOf(chain), copiedBytesOf(key), issuers);
}

export function hostTlsNewSession(
  session: unknown,
  context: unknown,
  role: unknown,
  name: unknown,
  protocols: unknown,
): boolean {
  return tlsNewSession(
    ownedId(session),
    ownedId(context),
    integerArgument(role),
    pathBytes(name),
    copiedBytesOf(protocols),
  );
}

export function hostTlsReceive(session: unknown, view: unknown): void {
  const range = rangeArgument(view);
  tlsReceive(ownedId(session), range.bytes, range.start, range.count);
}

export function hostTlsRead(session: unknown, into: unknown): i32 {
  return tlsRead(ownedId(session), outputBytes(into));
}

export function hostTlsWrite(session: unknown, view: unknown): boolean {
  const range = rangeArgument(view);
  return tlsWrite(ownedId(session), range.bytes, range.start, range.count);
}

export function hostTlsEnd(session: unknown): void {
  tlsEnd(ownedId(session));
}

export function hostTlsTakeOutput(session: unknown, result: unknown): i32 {
  return tlsTakeOutput(ownedId(session), outputBytes(result));
}

export function hostTlsVerify(session: unknown, trust: unknown): i32 {
  return tlsVerify(ownedId(session), ownedId(trust));
}

export function hostTlsCertificates(session: unknown, ofPeer: unknown, result: unknown): i32 {
  return tlsCertificates(ownedId(session), toBoolean(ofPeer), outputBytes(result));
}

export function hostTlsDescribe(session: unknown, result: unknown): i32 {
  return tlsDescribe(ownedId(session), outputBytes(result));
}
