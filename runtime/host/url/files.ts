// File URLs and paths.

import { Buffer } from "../buffer/buffer.ts";
import { invalidArgType, invalidArgValue } from "../errors/codes.ts";
import { validateString } from "../errors/validators.ts";
import { resolve as resolvePosix } from "../path/posix.ts";
import { resolve as resolveWindows } from "../path/win32.ts";
import {
  isForWindows,
  pathOfFileUrl,
  type PathOptions,
  requireFileScheme,
  requireLocal,
  withoutSlashBeforeDrive,
} from "./file-paths.ts";
import { domainToText } from "./idna.ts";
import { parseFileHost } from "./parser.ts";
import { percentEncode, unescapeBytes } from "./percent.ts";
import { unparsableUrl, isUrl, URL } from "./url.ts";

declare function isWindows(): boolean;
declare function hostIsSourcePath(path: string): boolean;

/** What a file's name may hold, and a URL's path would otherwise take for syntax. */
const FILE_SET = ' "#%?[\\]^|~';
const LONG_SHARE_PREFIX = "\\\\?\\UNC\\";

function requireFileUrl(value: unknown): URL {
  const url = typeof value === "string" ? new URL(value) : value;
  if (!isUrl(url)) throw invalidArgType("path", "of type string or an instance of URL", value);
  return requireFileScheme(url);
}

export function fileURLToPath(value: unknown, options: PathOptions | null = null): string {
  return pathOfFileUrl(requireFileUrl(value), options);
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
