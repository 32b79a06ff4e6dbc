// @opaque
// The character data of UTS 46. DomainTables.java describes it.

import {
  UNICODE_DOMAIN_DISALLOWED,
  UNICODE_DOMAIN_DISTANCES,
  UNICODE_DOMAIN_SEQUENCES,
  UNICODE_DOMAIN_TRAITS,
} from "../../generated/unicode.ts";
import { StringBuilder } from "../../support/string-builder.ts";
import { codePointStartingAt, unitCountOf } from "./code-points.ts";
import { normalizeCanonically } from "./normalize.ts";
import {
  CodePointMap,
  expandMap,
  expandSequences,
  expandSet,
  SequenceMap,
  setHasCodePoint,
} from "./tables.ts";

class DomainData {
  disallowed: Int32s = expandSet(UNICODE_DOMAIN_DISALLOWED);
  distances: CodePointMap = expandMap(UNICODE_DOMAIN_DISTANCES);
  sequences: SequenceMap = expandSequences(UNICODE_DOMAIN_SEQUENCES);
  traits: CodePointMap = expandMap(UNICODE_DOMAIN_TRAITS);
}

let expandedDomainData: DomainData | null = null;

function domainData(): DomainData {
  if (expandedDomainData === null) expandedDomainData = new DomainData();
  return expandedDomainData;
}

/** Maps and normalises. A character that is not allowed becomes U+FFFD. */
export function mapDomain(text: string): string {
  const data = domainData();
  const sequences = data.sequences;
  const mapped = new StringBuilder();
  for (let at: i32 = 0; at < text.length;) {
    const point = codePointStartingAt(text, at);
    at += unitCountOf(point);
    const entry = sequences.find(point);
    if (entry >= 0) {
      for (let i: i32 = sequences.starts[entry]; i < sequences.starts[entry + 1]; i++) {
        mapped.appendCodePoint(sequences.points[i]);
      }
    } else if (setHasCodePoint(data.disallowed, point)) {
      mapped.appendUnit(0xfffd);
    } else {
      mapped.appendCodePoint(point + data.distances.lookUp(point));
    }
  }
  return normalizeCanonically(mapped.finish(), true);
}

export function domainTraitsOf(point: i32): i32 {
  return domainData().traits.lookUp(point);
}
