import { endsInNumber, parseIpv4, parseIpv6 } from "./addresses.ts";
import { percentDecode } from "./decoding.ts";
import { domainToAscii } from "./idna.ts";
import { CONTROLS_SET, findAny, percentEncode } from "./percent.ts";

export const FORBIDDEN_IN_HOST = "\0\t\n\r #/:<>?@[\\]^|";

function isForbiddenInDomain(domain: string): boolean {
  for (let i = 0; i < domain.length; i++) {
    const unit = domain.charCodeAt(i);
    if (unit < 0x20 || unit === 0x25 || unit === 0x7f) return true;
  }
  return findAny(domain, FORBIDDEN_IN_HOST, 0) < domain.length;
}

/** The host's canonical text, or null. */
export function parseHost(text: string, isSpecial: boolean): string | null {
  if (text.startsWith("[")) return text.endsWith("]") ? parseIpv6(text.slice(1, -1)) : null;
  if (!isSpecial) {
    const isValid = findAny(text, FORBIDDEN_IN_HOST, 0) === text.length;
    return isValid ? percentEncode(text, CONTROLS_SET) : null;
  }
  const domain = domainToAscii(percentDecode(text));
  if (domain === "" || isForbiddenInDomain(domain)) return null;
  return endsInNumber(domain) ? parseIpv4(domain) : domain;
}

/** Where the colon before a port is, or the length. One inside brackets does not count. */
export function findPortColon(text: string): number {
  let inBrackets = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "[") inBrackets = true;
    else if (text[at] === "]") inBrackets = false;
    else if (text[at] === ":" && !inBrackets) return at;
  }
  return text.length;
}
