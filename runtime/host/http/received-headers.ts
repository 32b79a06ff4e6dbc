// @hot
// The objects that Node makes of the fields that a message came with.

export type ReceivedHeaders = Record<string, string | string[]>;

/** Of these only the first counts, since a list of them would mean nothing. */
const SINGULAR =
  ",age,authorization,content-length,content-type,etag,expires,from,host,if-modified-since,if-unmodified-since," +
  "last-modified,location,max-forwards,proxy-authorization,referer,retry-after,server,user-agent,";

function joined(name: string, earlier: string, value: string, joinsAll: boolean): string {
  if (name === "cookie") return `${earlier}; ${value}`;
  return joinsAll || !SINGULAR.includes(`,${name},`) ? `${earlier}, ${value}` : earlier;
}

export function addHeader(
  headers: ReceivedHeaders,
  given: string,
  value: string,
  joinsAll: boolean,
): void {
  const name = given.toLowerCase();
  if (name === "set-cookie") {
    const cookies = headers["set-cookie"];
    if (Array.isArray(cookies)) cookies.push(value);
    else headers["set-cookie"] = [value];
    return;
  }
  const earlier = headers[name];
  headers[name] = typeof earlier === "string" ? joined(name, earlier, value, joinsAll) : value;
}

export function combinedHeaders(
  fields: string[],
  count: number,
  joinsAll: boolean,
): ReceivedHeaders {
  const headers: ReceivedHeaders = {};
  for (let i = 0; i < count; i += 2) addHeader(headers, fields[i], fields[i + 1], joinsAll);
  return headers;
}

export function distinctHeaders(fields: string[], count: number): ReceivedHeaders {
  const headers: Record<string, string[]> = Object.create(null);
  for (let i = 0; i < count; i += 2) (headers[fields[i].toLowerCase()] ??= []).push(fields[i + 1]);
  return headers;
}
