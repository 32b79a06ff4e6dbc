// @ts-nocheck: built-ins are given wrong arguments on purpose.
// The order of microtasks, ticks, timers and immediates. No step depends on a race with the clock.

const log = console.log;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
function spin(milliseconds) {
  const start = performance.now();
  while (performance.now() - start < milliseconds);
}
function queueAll(name) {
  process.nextTick((a, b) => log(name, "tick", a, b), 1, 2);
  queueMicrotask(() => {
    process.nextTick(() => log(name, "tick from microtask"));
    Promise.resolve().then(() => log(name, "second microtask"));
  });
}

queueAll("module");
await pause(1);
setTimeout(() => queueAll("timer"), 1);
setTimeout(() => log("next timer"), 1);
setImmediate(() => {
  queueAll("immediate");
  clearImmediate(cancelled);
});
const cancelled = setImmediate(() => log("never"));
setImmediate((word) => log("next", word), "immediate");
await pause(1);

await new Promise((resolve) => {
  let runs = 0;
  setInterval(
    function (label) {
      log(label, ++runs);
      if (runs === 3) resolve(clearInterval(this));
    },
    2,
    "interval",
  );
});

// When the loop is late, timers of one duration run together.
setTimeout(() => log("60 a"), 60);
setTimeout(() => log("90"), 90);
spin(40);
setTimeout(() => log("60 b"), 60);
spin(70);
await pause(1);

const order = [];
const timers = [8, 2, 6, 4, 7, 1, 5, 3].map((n) => setTimeout(() => order.push(n), n * 40));
clearTimeout(timers[2]);
clearTimeout(+timers[3]);
clearTimeout(String(+timers[4]));
timers[5].close();
await pause(360);
log(order);

await new Promise((resolve) => {
  let runs = 0;
  const timer = setTimeout(() => (++runs < 3 ? timer.refresh() : resolve()), 1);
});

const idle = setTimeout(() => log("never"), 100000);
log(idle.hasRef(), idle.unref() === idle, idle.hasRef(), idle.constructor.name);
for (const schedule of [setTimeout, setImmediate, queueMicrotask, process.nextTick]) {
  try {
    schedule("code");
  } catch (error) {
    log(error instanceof TypeError, error.code, String(error));
  }
}

process.once("beforeExit", (code) => setTimeout(() => log("revived", code), 1));
process.on("beforeExit", () => log("beforeExit"));
process.on("exit", (code) => {
  setTimeout(() => log("never"), 0);
  log("exit", code, process.exitCode);
});
