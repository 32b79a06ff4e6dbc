// Whether a certificate is for a host, by RFC 6125.

import { codedError } from "../errors/codes.ts";
import { isIP } from "../net/ip.ts";
import { parseIpv6 } from "../url/addresses.ts";
import type { Certificate } from "./certificate.ts";

const SEPARATOR = ", ";
const PUNYCODE = "xn--";

/** A name in quotes is JSON, and may have the separator in it. */
function entriesOf(list: string): string[] {
  const entries = [""];
  let isQuoted = false;
  for (let at = 0; at < list.length; at++) {
    if (!isQuoted && list.startsWith(SEPARATOR, at)) {
      entries.push("");
      at++;
      continue;
    }
    if (list[at] === '"') isQuoted = !isQuoted;
    const escape = isQuoted && list[at] === "\\" ? list[at++] : "";
    entries[entries.length - 1] += escape + list[at];
  }
  return entries;
}

function namesOfKind(list: string, kind: string): string[] {
  return entriesOf(list)
    .filter((entry) => entry.startsWith(kind))
    .map((entry) => entry.slice(kind.length))
    .map((name): string => (name.startsWith('"') ? JSON.parse(name) : name));
}

function withoutRoot(name: string): string {
  return name.endsWith(".") ? name.slice(0, -1) : name;
}

/** Only ASCII is folded, or else the Kelvin sign would pass for a k. */
function labelsOf(name: string): string[] {
  const characters = withoutRoot(name).split("");
  const folded = characters.map((each) => (each <= "Z" ? each.toLowerCase() : each));
  return folded.join("").split(".");
}

function isSoundLabel(label: string): boolean {
  return label !== "" && label.split("").every((each) => each > " " && each <= "\x7f");
}

/** One star may stand in the first label, if two more follow it. */
function matches(host: string[], name: string): boolean {
  const pattern = labelsOf(name);
  if (pattern.length !== host.length || !pattern.every(isSoundLabel)) return false;
  if (pattern.some((label, i) => i > 0 && label !== host[i])) return false;
  const parts = pattern[0].split("*");
  if (parts.length === 1 || pattern[0].includes(PUNYCODE)) return pattern[0] === host[0];
  if (parts.length > 2 || pattern.length < 3) return false;
  const [start, end] = parts;
  return host[0].startsWith(start) && host[0].slice(start.length).endsWith(end);
}

function canonicalAddress(address: string): string {
  return parseIpv6(address.split("%")[0])?.slice(1, -1) ?? address;
}

function addressFault(address: string, list: string): string | undefined {
  const listed = namesOfKind(list, "IP Address:").map(canonicalAddress);
  if (listed.includes(canonicalAddress(address))) return undefined;
  return `IP: ${address} is not in the cert's list: ${listed.join(SEPARATOR)}`;
}

/** The common name counts only where there is no other name of a host. */
function nameFault(host: string, list: string, certificate: Certificate): string | undefined {
  const labels = labelsOf(host);
  const fits = (name: string): boolean => matches(labels, name);
  const names = namesOfKind(list, "DNS:");
  const heading = `Host: ${withoutRoot(host)}. is not`;
  if (names.length > 0) {
    return names.some(fits) ? undefined : `${heading} in the cert's altnames: ${list}`;
  }
  const common = certificate.subject?.CN;
  if (!common) return "Cert does not contain a DNS name";
  const isMatch = typeof common === "string" ? fits(common) : common.some(fits);
  return isMatch ? undefined : `${heading} cert's CN: ${common}`;
}

export function checkServerIdentity(hostname: unknown, cert: Certificate): Error | undefined {
  const host = `${hostname}`;
  const list = cert.subjectaltname ?? "";
  const isAddress = isIP(withoutRoot(host)) !== 0;
  const reason = isAddress ? addressFault(withoutRoot(host), list) : nameFault(host, list, cert);
  if (reason === undefined) return undefined;
  const error: Error & { reason?: string; host?: string; cert?: object } = codedError(
    "ERR_TLS_CERT_ALTNAME_INVALID",
    `Hostname/IP does not match certificate's altnames: ${reason}`,
  );
  error.reason = reason;
  error.host = withoutRoot(host);
  error.cert = cert;
  return error;
}
