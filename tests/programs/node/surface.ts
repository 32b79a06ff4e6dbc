// The public names of each module and global that we supply, with their types.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const modules = {
  assert: require("node:assert"),
  "assert/strict": require("node:assert/strict"),
  async_hooks: require("node:async_hooks"),
  buffer: require("node:buffer"),
  child_process: require("node:child_process"),
  cluster: require("node:cluster"),
  console: require("node:console"),
  constants: require("node:constants"),
  crypto: require("node:crypto"),
  dgram: require("node:dgram"),
  diagnostics_channel: require("node:diagnostics_channel"),
  dns: require("node:dns"),
  "dns/promises": require("node:dns/promises"),
  domain: require("node:domain"),
  events: require("node:events"),
  fs: require("node:fs"),
  "fs/promises": require("node:fs/promises"),
  http: require("node:http"),
  http2: require("node:http2"),
  https: require("node:https"),
  inspector: require("node:inspector"),
  module: require("node:module"),
  net: require("node:net"),
  os: require("node:os"),
  path: require("node:path"),
  "path/posix": require("node:path/posix"),
  "path/win32": require("node:path/win32"),
  perf_hooks: require("node:perf_hooks"),
  process: require("node:process"),
  querystring: require("node:querystring"),
  readline: require("node:readline"),
  "readline/promises": require("node:readline/promises"),
  stream: require("node:stream"),
  "stream/consumers": require("node:stream/consumers"),
  "stream/promises": require("node:stream/promises"),
  "stream/web": require("node:stream/web"),
  string_decoder: require("node:string_decoder"),
  timers: require("node:timers"),
  "timers/promises": require("node:timers/promises"),
  tls: require("node:tls"),
  tty: require("node:tty"),
  url: require("node:url"),
  util: require("node:util"),
  "util/types": require("node:util/types"),
  v8: require("node:v8"),
  vm: require("node:vm"),
  worker_threads: require("node:worker_threads"),
  zlib: require("node:zlib"),
};

const ROOTS = [null, Object.prototype, Function.prototype];
const OF_ANY_FUNCTION = ["length", "name", "prototype", "arguments", "caller"];
const IGNORED = [
  "constructor",
  // Loading `node:domain` adds this to every emitter.
  "domain",
  // The answers are recorded with --no-warnings.
  "noProcessWarnings",
  // Node's own keys for fields of an EventTarget.
  "kMaxEventTargetListeners",
  "kMaxEventTargetListenersWarned",
];

function publicNames(holder, inherits) {
  const names = new Set();
  for (let at = holder; !ROOTS.includes(at); at = inherits ? Object.getPrototypeOf(at) : null) {
    for (const name of Object.getOwnPropertyNames(at)) names.add(name);
  }
  for (const name of IGNORED) names.delete(name);
  if (typeof holder === "function") for (const name of OF_ANY_FUNCTION) names.delete(name);
  return [...names].filter((name) => !name.startsWith("_")).sort();
}

function typeOfMember(holder, name) {
  try {
    return typeof holder[name];
  } catch (error) {
    // An object that we lack may refuse to be read. It may not be absent, or of another type.
    if (error.message.includes("is not implemented")) return "object";
    return "accessor";
  }
}

function describe(title, holder, names = publicNames(holder, true)) {
  const byType = Object.groupBy(names, (name) => typeOfMember(holder, name));
  for (const type of Object.keys(byType).sort()) {
    console.log(`${title} ${type}: ${byType[type].join(" ")}`);
  }
}

for (const [name, exports] of Object.entries(modules)) describe(name, exports);
describe("globalThis", globalThis, publicNames(globalThis, false));
// Node has `writableAborted` only if the output is a file.
const ofWritable = publicNames(modules.stream.Writable.prototype, true);
describe(
  "stdout",
  process.stdout,
  ofWritable.filter((name) => name !== "writableAborted"),
);

const controller = new AbortController();
const channel = new MessageChannel();
const timeout = setTimeout(() => {});
const immediate = setImmediate(() => {});
const instances = {
  Intl,
  performance,
  navigator,
  crypto,
  subtle: crypto.subtle,
  controller,
  signal: controller.signal,
  channel,
  port: channel.port1,
  timeout,
  immediate,
  buffer: Buffer.alloc(0),
  url: new URL("a:b"),
  params: new URLSearchParams(),
  encoder: new TextEncoder(),
  decoder: new TextDecoder(),
  event: new CustomEvent("a"),
  message: new MessageEvent("a"),
  exception: new DOMException(),
  collator: new Intl.Collator("en"),
  dates: new Intl.DateTimeFormat("en"),
  emitter: new modules.events(),
  duplex: new modules.stream.PassThrough(),
  stats: modules.fs.statSync("."),
  storage: new modules.async_hooks.AsyncLocalStorage(),
};
for (const [name, instance] of Object.entries(instances)) describe(`(${name})`, instance);

const classes = { Buffer, URL, AbortSignal, Event, DOMException, Error };
for (const [name, type] of Object.entries(classes)) describe(name, type, publicNames(type, false));
channel.port1.close();
