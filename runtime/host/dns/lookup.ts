// Finding a host's addresses, as the system's `getaddrinfo` does.

import { EINVAL, errnoName, type SystemError } from "../errors/system.ts";
import { validateFunction, validateString } from "../errors/validators.ts";
import { requireIo } from "../io/capability.ts";
import { Request } from "../io/handles.ts";
import { isIP } from "../net/ip.ts";
import { warnDeprecated } from "../process/deprecation.ts";
import { later } from "../stream/basics.ts";
import { decodeText } from "../system/transfer.ts";
import { type Order, type Query, queryFrom } from "./options.ts";

declare function hostIoLookUp(name: string, family: number, flags: number): number;

const EAI_NODATA = -3007;
const EAI_NONAME = -3008;
const LONGEST_NAME = 255;

interface Found {
  address: string | null;
  family: number;
}

type Answer = Found | Found[];

function lookUpError(errno: number, hostname: string): Error {
  const code = errno === EAI_NODATA || errno === EAI_NONAME ? "ENOTFOUND" : errnoName(errno);
  const error: SystemError & { hostname?: string } = new Error(`getaddrinfo ${code} ${hostname}`);
  error.errno = errno;
  error.code = code;
  error.syscall = "getaddrinfo";
  error.hostname = hostname;
  return error;
}

function checkedName(hostname: unknown): string {
  if (!hostname) return "";
  validateString(hostname, "hostname");
  return hostname;
}

/** Undefined if the system must be asked. */
function answerAtOnce(hostname: unknown, query: Query): Answer | undefined {
  if (!hostname) {
    const message = `The provided hostname "${hostname}" is not a valid hostname, and is supported in the dns module solely for compatibility.`;
    warnDeprecated(message, "DEP0118");
    return query.all ? [] : { address: null, family: query.family === 6 ? 6 : 4 };
  }
  const found = { address: hostname as string, family: isIP(hostname) };
  if (found.family === 0) return undefined;
  return query.all ? [found] : found;
}

function addressesIn(data: Uint8Array, order: Order): Found[] {
  const addresses = decodeText(data).split("\0").slice(0, -1);
  const found = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  if (order === "verbatim") return found;
  const first = order === "ipv4first" ? 4 : 6;
  return found
    .filter((each) => each.family === first)
    .concat(found.filter((each) => each.family !== first));
}

function askSystem(
  name: string,
  query: Query,
  succeed: (answer: Answer) => void,
  fail: (error: Error) => void,
): void {
  requireIo();
  // The system would take the text before a zero for the name, and answer for another host.
  const isValid = name.length <= LONGEST_NAME && !name.includes("\0");
  const id = isValid ? hostIoLookUp(name, query.family, query.hints) : EINVAL;
  if (id < 0) return later(() => fail(lookUpError(id, name)));
  void new Request(id, "GetAddrInfoReqWrap", (status, data) => {
    const found = addressesIn(data, query.order);
    if (found.length === 0) fail(lookUpError(status < 0 ? status : EAI_NODATA, name));
    else succeed(query.all ? found : found[0]);
  });
}

export function lookup(hostname: unknown, options: unknown, callback?: unknown): object {
  const name = checkedName(hostname);
  const hasOptions = typeof options !== "function";
  const done = hasOptions ? callback : options;
  const isMisplaced = typeof options === "string" && callback === undefined;
  validateFunction(isMisplaced ? options : done, "callback");
  const query = queryFrom(hasOptions ? options : undefined, true);
  const tell = done as (error: Error | null, address?: unknown, family?: number) => void;
  const succeed = (answer: Answer): void =>
    Array.isArray(answer) ? tell(null, answer) : tell(null, answer.address, answer.family);
  const known = answerAtOnce(hostname, query);
  if (known === undefined) askSystem(name, query, succeed, (error) => tell(error));
  else later(() => succeed(known));
  return {};
}

/** `promisify` would keep only the first of the callback's two results. */
Object.defineProperty(lookup, Symbol.for("nodejs.util.promisify.custom"), {
  value: (hostname: unknown, options?: unknown): Promise<unknown> =>
    new Promise((resolve, reject) => {
      lookup(hostname, options, (error: unknown, address: unknown, family?: number) => {
        if (error) reject(error);
        else resolve(family === undefined ? address : { address, family });
      });
    }),
});

export const promisedLookup = function lookup(
  hostname: unknown,
  options: unknown,
): Promise<Answer> {
  const name = checkedName(hostname);
  const query = queryFrom(options, false);
  return new Promise((resolve, reject) => {
    const known = answerAtOnce(hostname, query);
    if (known === undefined) askSystem(name, query, resolve, reject);
    else resolve(known);
  });
};
