import { Console } from "node:console";
import os from "node:os";
import { isatty } from "node:tty";
import util, {
  callbackify,
  deprecate,
  format,
  inspect,
  parseArgs,
  promisify,
  types,
} from "node:util";
import { isMainThread } from "node:worker_threads";
import probed from "prober";

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

console.log(probed);
console.log(
  format("%s %d %i %f %j %O %% %c|", "a", "0x10", 2.5, "1.5e1", { a: 1 }, [1], "x", 1n),
  format(),
);
console.log(
  util.formatWithOptions({ numericSeparator: true, depth: 0 }, "%d %s", 12345, 1e6, { a: {} }),
);
console.log(
  inspect({ b: 1, a: 2, c: 3 }, { sorted: (x, y) => (x < y ? 1 : -1) }),
  inspect([[1]], false, 0),
);
console.log(
  { [inspect.custom]: (depth, options, show) => show({ depth }, options) },
  inspect.colors.grey,
);
inspect.defaultOptions.depth = 0;
console.log({ a: { b: 1 } });
inspect.defaultOptions = { depth: 2 };

// Seeded templates and arguments, with a digest of the results.
const PIECES = ["%s", "%d", "%i", "%f", "%j", "%O", "%c", "%%", "%", "%x", " a"];
const ARGUMENTS = [
  "1e3px",
  -0,
  1234.5,
  null,
  undefined,
  [1, ["b"]],
  { c: { d: {} } },
  new Map([[1, 2]]),
];
let seed = 3;
function some(list) {
  const below = (limit) => ((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) >>> 16) % limit;
  return Array.from({ length: below(5) }, () => list[below(list.length)]);
}
let hash = 0;
for (let i = 0; i < 200; i++) {
  const args = [some(PIECES).join(""), ...some(ARGUMENTS)];
  const text = format(...args) + util.formatWithOptions({ colors: true, compact: false }, ...args);
  for (let k = 0; k < text.length; k++) hash = (Math.imul(hash, 31) + text.charCodeAt(k)) | 0;
}
console.log(hash);

const styled = util.styleText(["bold", "#f80"], "text", { validateStream: false });
console.log(inspect(styled), util.stripVTControlCharacters(styled), util.styleText("red", "piped"));
console.log(
  util.diff(["a", "b"], ["a", "c"]),
  util.getSystemErrorName(-2),
  util.getSystemErrorMap().get(-13),
);
console.log(
  util.TextEncoder === TextEncoder,
  util.toUSVString("\ud800"),
  util.debuglog("quiet").enabled,
);

const samples = [
  new Map(),
  new Date(0),
  /a/,
  Promise.resolve(),
  new Error(),
  Object(1n),
  new Uint8Array(),
  async function* () {},
  new Set().keys(),
  Object.create(Map.prototype),
];
const tests = [
  types.isMap,
  types.isDate,
  types.isRegExp,
  types.isPromise,
  types.isNativeError,
  types.isBoxedPrimitive,
  types.isTypedArray,
  types.isAsyncFunction,
  types.isSetIterator,
];
console.log(samples.map((sample) => tests.findIndex((test) => test(sample))).join());

const options = {
  all: { type: "boolean", short: "a" },
  tag: { type: "string", short: "t", multiple: true },
  level: { type: "string", default: "1" },
};
console.log(
  parseArgs({
    args: ["-atx", "--tag", "y", "--no-all", "--", "-z"],
    options,
    allowPositionals: true,
    allowNegative: true,
    tokens: true,
  }),
);
for (const args of [["--what"], ["-t"], ["-t", "-a"], ["--all=1"], ["word"]])
  attempt(() => parseArgs({ args, options }));

function halve(number, done) {
  if (number % 2) done(new Error("odd"));
  else done(null, number / 2);
}
console.log(
  promisify(halve).name,
  await promisify(halve)(4),
  await promisify(halve)(3).catch(String),
);
const refuse = callbackify(async function refuse() {
  throw 0;
});
await new Promise((resolve) =>
  refuse((error) => resolve(console.log(refuse.name, error.code, error.reason))),
);
attempt(() => promisify("text"));
process
  .removeAllListeners("warning")
  .on("warning", (warning) => console.log(String(warning), warning.code));
const old = deprecate((x) => x + 1, "use the new one", "OLD1");
console.log(old(1), old(2), old.length);

const lines = [];
const sink = Object.assign(Object.create(process.stdout), { write: (text) => lines.push(text) });
const { group, log, count, table } = new Console({
  stdout: sink,
  ignoreErrors: false,
  groupIndentation: 1,
});
group("title");
log("%s\nb", "a", { c: 1 });
count();
table([1]);
console.log(lines.join(""));

console.log(
  os.type(),
  os.platform() === process.platform,
  os.EOL,
  os.endianness(),
  os.constants.signals.SIGTERM,
);
console.log(
  os.totalmem() > os.freemem(),
  os.freemem() > 0,
  os.uptime() > 0,
  os.loadavg().length,
  os.hostname() !== "",
);
console.log(
  os.availableParallelism() <= os.cpus().length,
  Object.keys(os.cpus()[0].times),
  isatty(1),
  isatty(-1),
  isMainThread,
);
process.env.TMPDIR = "/some/where/";
console.log(os.tmpdir(), String(process), process.browser, process.release.name, process.stdin.fd);
console.log(
  process.version === `v${process.versions.node}`,
  parseInt(process.versions.node),
  process.ppid > 0,
  process.getuid() >= 0,
);
console.log(
  Object.keys(process.memoryUsage()),
  process.memoryUsage.rss() > 1e5,
  process.cpuUsage(process.cpuUsage()).user < 1e6,
);
process.env.SHOWN = { toString: () => "as text" };
process.env.TZ = "Asia/Tokyo";
console.log(process.env.SHOWN, { ...process.env }.TZ, new Date(0).getHours());
process.umask(0o27);
console.log(process.umask(), process.kill(process.pid, 0));
attempt(() => process.kill(process.pid, "SIGWHAT"));

Error.stackTraceLimit = 0;
const usual = Error.prepareStackTrace;
Error.prepareStackTrace = (error, sites) => [error.message, sites.length];
const holder = { message: "held" };
Error.captureStackTrace(holder);
console.log(new TypeError("made").stack, holder.stack);
Error.prepareStackTrace = usual;
console.log(new TypeError("again").stack);
Error.stackTraceLimit = 2;
Error.prepareStackTrace = (_error, sites) => sites;
const [, caller] = new Error().stack;
console.log(caller.isEval(), caller.isNative(), typeof (caller.getFileName() ?? "unknown"));
Error.prepareStackTrace = usual;
Error.stackTraceLimit = 0;

const { stdout } = process;
stdout.cork();
stdout.cork();
stdout.write("held\n");
console.log("and this");
stdout.uncork();
const whileCorked = [stdout.writableCorked, stdout.writableLength, stdout.writableBuffer.length];
stdout.uncork();
stdout.setDefaultEncoding("HEX").write("6865780a");
stdout.setDefaultEncoding("utf8");
console.log(whileCorked, stdout.writableCorked, stdout.writableLength);
attempt(() => stdout.setDefaultEncoding("none"));
