import { toNumber, toText } from "../../core/operations.ts";
import { domainTraitsOf, mapDomain } from "../../es/unicode/domains.ts";

export function urlMapDomain(text: unknown): string {
  return mapDomain(toText(text));
}

export function urlDomainTraits(point: unknown): number {
  return domainTraitsOf(toNumber(point) | 0);
}
