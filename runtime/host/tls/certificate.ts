// The objects that `getPeerCertificate` gives.

import type { Buffer } from "../buffer/types.ts";
import { SHA1, SHA256, SHA512 } from "../crypto/algorithms.ts";
import { Digest } from "../crypto/digest.ts";
import { asBuffer } from "../system/encodings.ts";
import {
  accessPoints,
  alternativeNames,
  type Attributes,
  attributesOf,
} from "./certificate-names.ts";
import { absent, Element, elementsOf, hexOf, integerOf } from "./der.ts";

export interface Certificate {
  subject?: Attributes;
  subjectaltname?: string;
  issuerCertificate?: Certificate;
  [fact: string]: unknown;
}

interface KeyFacts {
  modulus?: string;
  exponent?: string;
  pubkey?: Buffer;
  bits?: number;
  asn1Curve?: string;
  nistCurve?: string;
}

const BOOLEAN = 1;
const UTC_TIME = 23;
const VERSION = 0xa0;
const EXTENSIONS = 0xa3;

const RSA = "1.2.840.113549.1.1.1";
const ALTERNATIVE_NAMES = "2.5.29.17";
const BASIC_CONSTRAINTS = "2.5.29.19";
const EXTENDED_KEY_USAGE = "2.5.29.37";
const AUTHORITY_ACCESS = "1.3.6.1.5.5.7.1.1";

const CURVES = new Map<string, [name: string, bits: number]>([
  ["1.2.840.10045.3.1.7", ["prime256v1", 256]],
  ["1.3.132.0.34", ["secp384r1", 384]],
  ["1.3.132.0.35", ["secp521r1", 521]],
]);

const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

function copied(bytes: Uint8Array): Buffer {
  return asBuffer(bytes.slice());
}

/** As in "Jan  1 00:00:00 2020 GMT". */
function dateOf(time: Element): string {
  const given = time.text();
  const digits = time.tag === UTC_TIME ? (given < "50" ? "20" : "19") + given : given;
  const pair = (at: number): string => digits.slice(at, at + 2);
  const month = (Number(pair(4)) - 1) * 3;
  const day = `${Number(pair(6))}`.padStart(2);
  const clock = `${pair(8)}:${pair(10)}:${pair(12)}`;
  return `${MONTHS.slice(month, month + 3)} ${day} ${clock} ${digits.slice(0, 4)} GMT`;
}

function fingerprint(der: Uint8Array, algorithm: number): string {
  const digest = Digest.common(algorithm);
  digest.add(der);
  return Array.from(digest.result(), (byte) => hexOf(Uint8Array.of(byte))).join(":");
}

function rsaFacts(info: Element, key: Element): KeyFacts {
  const modulus = key.member(0).hex();
  return {
    modulus,
    exponent: `0x${integerOf(key.member(1).contents).toString(16).toUpperCase()}`,
    pubkey: copied(info.whole),
    bits: (modulus.length - 2) * 4 + parseInt(modulus.slice(0, 2), 16).toString(2).length,
  };
}

function keyFacts(info: Element): KeyFacts {
  const algorithm = info.member(0);
  // A string of bits starts with how many of them are unused.
  const key = info.member(1).contents.subarray(1);
  if (algorithm.member(0).dotted() === RSA) return rsaFacts(info, new Element(key));
  const curve = CURVES.get(algorithm.member(1).dotted());
  if (curve === undefined) return {};
  return { pubkey: copied(key), bits: curve[1], asn1Curve: curve[0], nistCurve: `P-${curve[1]}` };
}

function extensionsOf(body: Element): Map<string, Element> {
  const list = body.members().find((field) => field.tag === EXTENSIONS) ?? absent();
  const extensions = new Map<string, Element>();
  for (const each of list.member(0).members()) {
    extensions.set(each.member(0).dotted(), new Element(each.member(-1).contents));
  }
  return extensions;
}

/** The fields of RFC 5280's TBSCertificate that follow its version. */
function fieldsOf(certificate: Element): Element[] {
  const fields = certificate.member(0).members();
  return fields[0].tag === VERSION ? fields.slice(1) : fields;
}

function describe(certificate: Element): Certificate {
  const [serial, , issuer, validity, subject, keyInfo] = fieldsOf(certificate);
  const extensions = extensionsOf(certificate.member(0));
  const names = extensions.get(ALTERNATIVE_NAMES);
  const access = extensions.get(AUTHORITY_ACCESS);
  const isAuthority = extensions.get(BASIC_CONSTRAINTS)?.member(0);
  const usages = extensions.get(EXTENDED_KEY_USAGE)?.members();
  const key = keyFacts(keyInfo);
  return {
    subject: attributesOf(subject),
    issuer: attributesOf(issuer),
    subjectaltname: names && alternativeNames(names),
    infoAccess: access && accessPoints(access),
    ca: isAuthority?.tag === BOOLEAN && isAuthority.contents[0] !== 0,
    modulus: key.modulus,
    exponent: key.exponent,
    pubkey: key.pubkey,
    bits: key.bits,
    valid_from: dateOf(validity.member(0)),
    valid_to: dateOf(validity.member(1)),
    fingerprint: fingerprint(certificate.whole, SHA1),
    fingerprint256: fingerprint(certificate.whole, SHA256),
    fingerprint512: fingerprint(certificate.whole, SHA512),
    ext_key_usage: usages?.map((usage) => usage.dotted()),
    serialNumber: serial.hex(),
    raw: copied(certificate.whole),
    asn1Curve: key.asn1Curve,
    nistCurve: key.nistCurve,
  };
}

function isOwnIssuer(certificate: Element): boolean {
  const [, , issuer, , subject] = fieldsOf(certificate);
  return asBuffer(issuer.whole).equals(subject.whole);
}

/** Of the first certificate, or an empty object if there is none. A root is its own `issuerCertificate`. */
export function describeChain(der: Uint8Array, withIssuers: boolean): Certificate {
  const chain = elementsOf(der);
  if (chain.length === 0) return {};
  if (!withIssuers) return describe(chain[0]);
  const described = chain.map(describe);
  described.forEach((each, i) => {
    if (i + 1 < chain.length) each.issuerCertificate = described[i + 1];
    else if (isOwnIssuer(chain[i])) each.issuerCertificate = each;
  });
  return described[0];
}
