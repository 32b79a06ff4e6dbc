// The path that a file URL names. `fs` needs this, and must not link the parser of URLs for it.

import { codedTypeError } from "../errors/codes.ts";
import type { URL } from "./url.ts";

declare function isWindows(): boolean;
declare const processObject: { platform: string };

export interface PathOptions {
  windows?: boolean;
}

function isLetter(unit: string): boolean {
  return (unit >= "a" && unit <= "z") || (unit >= "A" && unit <= "Z");
}

export function requireFileScheme(url: URL): URL {
  if (url.protocol === "file:") return url;
  throw codedTypeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
}

function invalidPath(rule: string, url: URL): Error {
  const error = codedTypeError("ERR_INVALID_FILE_URL_PATH", `File URL path ${rule}`);
  (error as { input?: URL }).input = url;
  return error;
}

export function requireLocal(url: URL): void {
  if (url.hostname === "") return;
  const message = `File URL host must be "localhost" or empty on ${processObject.platform}`;
  throw codedTypeError("ERR_INVALID_FILE_URL_HOST", message);
}

export function withoutSlashBeforeDrive(path: string, url: URL): string {
  if (isLetter(path[1] ?? "") && path[2] === ":") return path.slice(1);
  throw invalidPath("must be absolute", url);
}

function windowsPathOf(url: URL): string {
  const lower = url.pathname.toLowerCase();
  if (lower.includes("%2f") || lower.includes("%5c")) {
    throw invalidPath("must not include encoded \\ or / characters", url);
  }
  const path = decodeURIComponent(url.pathname.replaceAll("/", "\\"));
  if (url.hostname === "") return withoutSlashBeforeDrive(path, url);
  return (
    "\\\\" +
    hostExport<(domain: string) => string>("url/idna.ts", "domainToText")(url.hostname) +
    path
  );
}

/** The sources' URLs have no drive even on Windows, since they are those of the machine that built the program. */
export function isForWindows(url: URL, options: PathOptions | null): boolean {
  return options?.windows ?? (isWindows() && (url.hostname !== "" || url.pathname[2] === ":"));
}

export function pathOfFileUrl(url: URL, options: PathOptions | null): string {
  requireFileScheme(url);
  if (isForWindows(url, options)) return windowsPathOf(url);
  requireLocal(url);
  if (url.pathname.includes("%2f") || url.pathname.includes("%2F")) {
    throw invalidPath("must not include encoded / characters", url);
  }
  return decodeURIComponent(url.pathname);
}
