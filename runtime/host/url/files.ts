// File URLs and paths.

import { Buffer } from "../buffer/buffer.ts";
import { codedTypeError, invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import { resolve as resolvePosix } from "../path/posix.ts";
import { resolve as resolveWindows } from "../path/win32.ts";
import { domainToText } from "./idna.ts";
import { parseFileHost } from "./parser.ts";
import { isLetter, percentEncode, unescapeBytes } from "./percent.ts";
import { unparsableUrl, isUrl, URL } from "./url.ts";

declare function isWindows(): boolean;
declare function hostIsSourcePath(path: string): boolean;
declare const processObject: { platform: string };

interface PathOptions {
  windows?: boolean;
}

/** What a file's name may hold, and a URL's path would otherwise take for syntax. */
const FILE_SET = ' "#%?[\\]^|~';
const LONG_SHARE_PREFIX = "\\\\?\\UNC\\";

function requireFileUrl(value: unknown): URL {
  const url = typeof value === "string" ? new URL(value) : value;
  if (!isUrl(url)) throw invalidArgType("path", "of type string or an instance of URL", value);
  if (url.protocol === "file:") return url;
  throw codedTypeError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
}

function invalidPath(rule: string, url: URL): Error {
  const error = codedTypeError("ERR_INVALID_FILE_URL_PATH", `File URL path ${rule}`);
  (error as { input?: URL }).input = url;
  return error;
}

function requireLocal(url: URL): void {
  if (url.hostname === "") return;
  const message = `File URL host must be "localhost" or empty on ${processObject.platform}`;
  throw codedTypeError("ERR_INVALID_FILE_URL_HOST", message);
}

function withoutSlashBeforeDrive(path: string, url: URL): string {
  if (isLetter(path.charCodeAt(1)) && path[2] === ":") return path.slice(1);
  throw invalidPath("must be absolute", url);
}

function windowsPathOf(url: URL): string {
  const lower = url.pathname.toLowerCase();
  if (lower.includes("%2f") || lower.includes("%5c")) {
    throw invalidPath("must not include encoded \\ or / characters", url);
  }
  const path = decodeURIComponent(url.pathname.replaceAll("/", "\\"));
  if (url.hostname === "") return withoutSlashBeforeDrive(path, url);
  return "\\\\" + domainToText(url.hostname) + path;
}

/** The sources' URLs have no drive even on Windows, since they are those of the machine that built the program. */
function isForWindows(url: URL, options: PathOptions | null): boolean {
  return options?.windows ?? (isWindows() && (url.hostname !== "" || url.pathname[2] === ":"));
}

export function fileURLToPath(value: unknown, options: PathOptions | null = null): string {
  const url = requireFileUrl(value);
  if (isForWindows(url, options)) return windowsPathOf(url);
  requireLocal(url);
  if (url.pathname.includes("%2f") || url.pathname.includes("%2F")) {
    throw invalidPath("must not include encoded / characters", url);
  }
  return decodeURIComponent(url.pathname);
}

export function fileURLToPathBuffer(value: unknown, options: PathOptions | null = null): Buffer {
  const url = requireFileUrl(value);
  if (!isForWindows(url, options)) {
    requireLocal(url);
    return Buffer.from(unescapeBytes(url.pathname), "latin1");
  }
  const path = unescapeBytes(url.pathname.replaceAll("/", "\\"));
  if (url.hostname === "") return Buffer.from(withoutSlashBeforeDrive(path, url), "latin1");
  const server = Buffer.from("\\\\" + domainToText(url.hostname));
  return Buffer.concat([server, Buffer.from(path, "latin1")], undefined);
}

function urlOfPath(path: string): URL {
  const url = new URL("file://");
  url.pathname = percentEncode(path, FILE_SET);
  return url;
}

function urlOfShare(path: string): URL {
  const start = path.startsWith(LONG_SHARE_PREFIX) ? LONG_SHARE_PREFIX.length : 2;
  const end = path.indexOf("\\", start);
  if (end < 0) throw invalidArgValue("path", path, "Missing UNC resource path");
  if (end === 2) throw invalidArgValue("path", path, "Empty UNC servername");
  const server = path.slice(start, end);
  if (parseFileHost(server.split("?")[0]) === null) throw unparsableUrl(path.slice(end), server);
  const url = urlOfPath(path.slice(end).replaceAll("\\", "/"));
  url.hostname = server;
  return url;
}

export function pathToFileURL(path: unknown, options?: PathOptions | null): URL {
  validateString(path, "path");
  if (!(options?.windows ?? (isWindows() && !hostIsSourcePath(path)))) {
    const resolved = resolvePosix(path);
    return urlOfPath(path.endsWith("/") && resolved !== "/" ? resolved + "/" : resolved);
  }
  const resolved = path.startsWith("\\\\") ? path : resolveWindows(path);
  if (resolved.startsWith("\\\\")) return urlOfShare(resolved);
  const isFolder = path.endsWith("/") || path.endsWith("\\");
  return urlOfPath(resolved.replaceAll("\\", "/") + (isFolder ? "/" : ""));
}
