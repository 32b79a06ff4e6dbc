// `url.resolve`. Each function changes `url`, a copy of the base, into the result.

import { isSlashed, joinPath, type Parts } from "./parts.ts";

export function resolveInto(url: Parts, reference: Parts): void {
  url.hash = reference.hash;
  if (reference.href === "") return;
  if (reference.slashes && !reference.protocol) {
    Object.assign(url, reference, { protocol: url.protocol });
    if (isSlashed(url.protocol) && url.hostname && !url.pathname) url.path = url.pathname = "/";
  } else if (!reference.protocol || reference.protocol === url.protocol) {
    resolveWithinProtocol(url, reference);
  } else if (isSlashed(reference.protocol)) {
    changeProtocol(url, reference);
  } else {
    Object.assign(url, reference);
  }
}

function segmentsOf(url: Parts): string[] {
  return url.pathname ? url.pathname.split("/") : [];
}

function takeSearch(url: Parts, reference: Parts): void {
  url.search = reference.search;
  url.query = reference.query;
}

function updatePath(url: Parts): void {
  if (url.pathname !== null || url.search !== null) url.path = joinPath(url);
}

/** A protocol that needs a host takes the path's first segment for one. */
function changeProtocol(url: Parts, reference: Parts): void {
  url.protocol = reference.protocol;
  url.host = reference.host || "";
  url.hostname = reference.hostname || reference.host;
  url.pathname = reference.pathname;
  if (!reference.host && reference.protocol !== "file:") {
    const segments = segmentsOf(reference);
    const first = segments.findIndex((segment) => segment !== "");
    url.hostname = url.host = first < 0 ? "" : segments[first];
    const rest = first < 0 ? "" : segments.slice(first + 1).join("/");
    url.pathname = rest.startsWith("/") ? rest : "/" + rest;
  }
  takeSearch(url, reference);
  url.auth = reference.auth;
  url.port = reference.port;
  if (url.pathname || url.search) url.path = joinPath(url);
  url.slashes ||= reference.slashes;
}

/** In a protocol such as mailto:, the host can be climbed out of like a folder. */
function moveHostIntoPath(url: Parts, segments: string[], emptied: string | null): void {
  if (url.host && segments[0] === "") segments[0] = url.host;
  else if (url.host) segments.unshift(url.host);
  url.host = url.hostname = emptied;
  url.port = null;
}

function restoreHost(url: Parts, host: string): void {
  const hasUser = host && host.indexOf("@") > 0;
  if (hasUser) url.auth = host.split("@")[0];
  url.hostname = url.host = hasUser ? host.split("@")[1] : host;
}

function takeHost(url: Parts, reference: Parts): void {
  if (typeof reference.host === "string") {
    if (url.host !== reference.host) url.auth = null;
    url.host = reference.host;
    url.port = reference.port;
  }
  if (typeof reference.hostname === "string") {
    if (url.hostname !== reference.hostname) url.auth = null;
    url.hostname = reference.hostname;
  }
}

function resolveWithinProtocol(url: Parts, reference: Parts): void {
  const replaces = Boolean(reference.host || reference.pathname?.startsWith("/"));
  const hasRoot =
    replaces || Boolean(url.pathname?.startsWith("/") || (url.host && reference.pathname));
  const hostIsPath = Boolean(url.protocol) && !isSlashed(url.protocol);
  const base = segmentsOf(url);
  const added = segmentsOf(reference);
  if (hostIsPath) moveHostIntoPath(url, base, "");
  if (hostIsPath && reference.protocol) {
    url.auth = null;
    moveHostIntoPath(reference, added, null);
  }
  const staysRooted = hasRoot && (!hostIsPath || added[0] === "" || base[0] === "");
  if (replaces) takeHost(url, reference);
  const changesPath = replaces || added.length > 0;
  const changesSearch = reference.search !== null && reference.search !== undefined;
  if (changesPath || changesSearch) takeSearch(url, reference);
  if (!changesPath && changesSearch) {
    if (hostIsPath) restoreHost(url, base[0]);
    updatePath(url);
    return;
  }
  const joined = replaces ? added : changesPath ? base.slice(0, -1).concat(added) : base;
  if (joined.length === 0) {
    url.pathname = null;
    url.path = url.search ? "/" + url.search : null;
    return;
  }
  const segments = removeDots(joined, hasRoot, staysRooted, Boolean(url.host || reference.host));
  finishPath(url, segments, hostIsPath, staysRooted);
  url.auth = reference.auth || url.auth;
  url.slashes ||= reference.slashes;
}

function removeDots(
  path: string[],
  hasRoot: boolean,
  staysRooted: boolean,
  hasHost: boolean,
): string[] {
  const segments: string[] = [];
  let climbs = 0;
  for (const segment of path) {
    if (segment === "..") climbs += segments.pop() === undefined ? 1 : 0;
    else if (segment !== ".") segments.push(segment);
  }
  const result = hasRoot ? segments : Array.from({ length: climbs }, () => "..").concat(segments);
  if (staysRooted && result[0] !== "") result.unshift("");
  const last = path[path.length - 1];
  const isFolder = last === "" || ((last === "." || last === "..") && (hasHost || path.length > 1));
  if (isFolder && !result.join("/").endsWith("/")) result.push("");
  return result;
}

function finishPath(
  url: Parts,
  segments: string[],
  hostIsPath: boolean,
  staysRooted: boolean,
): void {
  const isAbsolute = segments[0] === "";
  if (hostIsPath) restoreHost(url, isAbsolute ? "" : (segments.shift() ?? ""));
  if (!isAbsolute && (staysRooted || (url.host && segments.length > 0))) segments.unshift("");
  url.pathname = segments.length === 0 ? null : segments.join("/");
  url.path = null;
  updatePath(url);
}
