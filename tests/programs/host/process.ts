// @ts-nocheck: built-ins are given wrong arguments on purpose.

const log = console.log;
const pause = () => new Promise((resolve) => setTimeout(resolve, 1));
function attempt(action) {
  try {
    log(action());
  } catch (error) {
    log(error.name, error.code, error.message);
  }
}

log(process.argv.slice(2), typeof process.execPath, typeof process.argv0, process.pid > 0);
log(process.cwd().length > 0, String(process), global === globalThis, process.stdout.isTTY);
log(/^[a-z0-9]+ [a-z0-9]+$/.test(`${process.platform} ${process.arch}`));

process.env.HOST_TEST = 5;
log([process.env.HOST_TEST, "HOST_TEST" in process.env, { ...process.env }.HOST_TEST]);
log(delete process.env.HOST_TEST, process.env.HOST_TEST, typeof process.env.PATH);

const [seconds, nanoseconds] = process.hrtime(process.hrtime());
log(seconds, nanoseconds >= 0, typeof process.hrtime.bigint(), process.uptime() > 0);
log(Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 1000);
attempt(() => process.hrtime([1]));

for (const code of ["3", "x", 1.5, {}, null])
  attempt(() => ((process.exitCode = code), process.exitCode));

process.stdout.write("text ");
process.stdout.write(new Uint8Array([0, 0xc3, 0xa9, 32]).subarray(1));
process.stdout.write("6869", "hex");
process.stdout.write("IQo=", "base64", (error) => log("written", error));
attempt(() => process.stdout.write(1));
const original = process.stdout.write;
process.stdout.write = (text) => original.call(process.stdout, text.toUpperCase());
log("through a replaced write");
process.stdout.write = original;

const listener = (...args) => log("heard", args);
process.on("custom", listener).once("custom", listener);
process.prependListener("custom", () => log("first"));
log(process.listenerCount("custom"), process.emit("custom", 1, 2), process.emit("other"));
log(process.off("custom", listener).listeners("custom").length);
log(process.removeAllListeners("custom").emit("custom"));
attempt(() => process.emit("error", 1));

process.on("uncaughtException", (error, origin) => log(origin, error.code ?? error.message));
setTimeout(() => {
  throw new Error("in a timer");
}, 1);
await pause();
queueMicrotask(() => {
  throw new Error("in a microtask");
});
Promise.reject(new Error("rejected"));
Promise.reject(1);
await pause();

process.on("unhandledRejection", (reason, promise) => log("unhandled", reason, promise));
process.on("rejectionHandled", (promise) => log("handled late", promise));
const late = Promise.reject("late");
const prompt = Promise.reject("never reported");
for (let i = 0; i < 500; i++) await Promise.reject(i).catch(() => {});
prompt.catch(() => {});
await pause();
late.catch(() => {});
await pause();

process.on("exit", (code) => {
  log("exit", code);
  process.exitCode = 0;
});
try {
  process.exit(4);
} finally {
  log("never");
}
