// Node's own modules, by name.

import { validateString } from "../errors/validators.ts";
import { notInProgram } from "./errors.ts";
import type { Table } from "./tables.ts";

const PREFIX = "node:";

const NAMES =
  "_http_agent _http_client _http_common _http_incoming _http_outgoing _http_server " +
  "_stream_duplex _stream_passthrough _stream_readable _stream_transform _stream_wrap " +
  "_stream_writable _tls_common _tls_wrap assert assert/strict async_hooks buffer child_process " +
  "cluster console constants crypto dgram diagnostics_channel dns dns/promises domain events fs " +
  "fs/promises http http2 https inspector inspector/promises module net os path path/posix " +
  "path/win32 perf_hooks process punycode querystring readline readline/promises repl stream " +
  "stream/consumers stream/promises stream/web string_decoder sys timers timers/promises tls " +
  "trace_events tty url util util/types v8 vm wasi worker_threads zlib " +
  "node:sea node:sqlite node:test node:test/reporters";

export const builtinModules: readonly string[] = Object.freeze(NAMES.split(" "));

let linked: Table<unknown> | undefined;

export function linkBuiltins(table: Table<unknown>): void {
  linked = table;
}

export function isBuiltin(moduleName: unknown): boolean {
  if (typeof moduleName !== "string") return false;
  if (builtinModules.includes(moduleName)) return true;
  const bare = moduleName.startsWith(PREFIX) ? moduleName.slice(PREFIX.length) : "";
  return !bare.startsWith(PREFIX) && builtinModules.includes(bare);
}

export function prefixed(name: string): string {
  return name.startsWith(PREFIX) ? name : PREFIX + name;
}

export function getBuiltinModule(id: unknown): unknown {
  validateString(id, "id");
  if (!isBuiltin(id)) return undefined;
  const exports = linked?.(prefixed(id));
  if (exports === undefined) throw notInProgram(prefixed(id));
  return exports;
}
