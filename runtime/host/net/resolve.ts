// The addresses of a host's name.

import { codedRangeError, codedTypeError } from "../errors/codes.ts";
import { isIP } from "./ip.ts";

export interface Resolved {
  address: string;
  family: number;
}

export type LookUp = (
  host: string,
  options: { family?: unknown; hints?: number; all?: boolean },
  callback: (error: Error | null, found: string | Resolved[], family?: number) => void,
) => void;

/** From the module's object, since programs replace it there. */
export function systemLookUp(): LookUp {
  return hostExport<{ lookup: LookUp }>("node/dns.ts", "default").lookup;
}

export function invalidAddress(address: unknown): Error {
  return codedTypeError("ERR_INVALID_IP_ADDRESS", `Invalid IP address: ${address}`);
}

function isUsable({ address, family }: Resolved): boolean {
  return typeof address === "string" && isIP(address) !== 0 && (family === 4 || family === 6);
}

/** The error if none can be used. */
export function refusalOf(found: Resolved[], host: string, port: number): Error | undefined {
  if (found.some(isUsable)) return undefined;
  const first = found[0];
  if (typeof first?.address !== "string" || isIP(first.address) === 0)
    return invalidAddress(first?.address);
  return codedRangeError(
    "ERR_INVALID_ADDRESS_FAMILY",
    `Invalid address family: ${first.family} ${host}:${port}`,
  );
}

/** Each once, with the two families in turn. */
export function inOrderOfTrial(found: Resolved[]): Resolved[] {
  const usable = found.filter(isUsable);
  const distinct = usable.filter(
    (each, i) => usable.findIndex(({ address }) => address === each.address) === i,
  );
  const leading = distinct.filter(({ family }) => family === usable[0].family);
  const others = distinct.filter(({ family }) => family !== usable[0].family);
  const ordered: Resolved[] = [];
  for (let i = 0; ordered.length < distinct.length; i++) {
    if (i < leading.length) ordered.push(leading[i]);
    if (i < others.length) ordered.push(others[i]);
  }
  return ordered;
}
