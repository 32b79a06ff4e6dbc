import EventEmitter, { errorMonitor, getEventListeners, on, once } from "node:events";
import process from "node:process";
import { setImmediate, setInterval, setTimeout as delay } from "node:timers/promises";
import timers from "node:timers";
import { inherits, promisify } from "node:util";

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

class Clock extends EventEmitter {
  ticks = 0;
}
function Legacy() {
  EventEmitter.call(this);
}
inherits(Legacy, EventEmitter);
console.log(
  new Clock(),
  new Legacy(),
  Legacy.super_ === EventEmitter,
  EventEmitter.EventEmitter.name,
);
console.log(process instanceof EventEmitter, process.stdout instanceof EventEmitter);

const clock = new Clock();
const first = (...args) => console.log("first", args);
clock.on("newListener", (event, listener) => console.log("new", event, listener.name));
clock.on("removeListener", (event, listener) => console.log("gone", event, listener.name));
clock.on("tick", first).once("tick", function second() {
  console.log("second", this === clock);
  clock.off("tick", first);
});
clock.prependListener("tick", () => console.log("front")).prependOnceListener("tick", first);
console.log(
  clock.listeners("tick"),
  clock.rawListeners("tick"),
  clock.listenerCount("tick", first),
);
console.log(clock.emit("tick", 1, 2), clock.emit("tick"), clock.emit("tock"), clock.eventNames());
console.log(getEventListeners(clock, "tick").length, clock.removeAllListeners());

const mixed = Object.assign({}, EventEmitter.prototype);
mixed.on("__proto__", first).emit("__proto__", "without the constructor");
clock.on(errorMonitor, (error) => console.log("monitor", String(error)));
for (const error of [new RangeError("own"), "text", { a: 1 }])
  attempt(() => clock.emit("error", error));
attempt(() => clock.on("tick", 3));
attempt(() => clock.setMaxListeners(-1));
attempt(() => (EventEmitter.defaultMaxListeners = "many"));

process.removeAllListeners("warning");
process.on("warning", ({ name, code, message, count }) => console.log(name, code, message, count));
EventEmitter.defaultMaxListeners = 2;
const leaky = new Legacy();
for (let i = 0; i < 4; i++) leaky.on("drip", first);
EventEmitter.defaultMaxListeners = 10;
process.emitWarning("careful", { type: "OwnWarning", code: "W1" });
attempt(() => process.emitWarning(1));

const capturing = new EventEmitter({ captureRejections: true });
capturing.on("job", () => Promise.reject(new Error("late"))).emit("job");
console.log((await once(capturing, "error"))[0].message);
timers.setTimeout(() => capturing.emit("error", new Error("instead")), 1);
await once(capturing, "never").catch((error) => console.log(error.message, capturing.eventNames()));

const source = new EventEmitter();
const events = on(source, "data", { close: ["end"] });
source.emit("data", 1);
timers.setImmediate(() => source.emit("data", 2, 3) && source.emit("end"));
for await (const event of events) console.log(event);
console.log(
  source.eventNames(),
  await delay(1, "a"),
  await setImmediate("b"),
  await promisify(setTimeout)(1, "c"),
);
let rounds = 0;
for await (const value of setInterval(1, "round")) if (console.log(value) || ++rounds === 2) break;

// Packages that clean up at the exit replace these two.
const { emit, reallyExit } = process;
process.emit = function (event, ...args) {
  console.log("emit", event, args);
  return emit.call(this, event, ...args);
};
process.reallyExit = (code) => {
  console.log("really", code);
  reallyExit.call(process, code);
};
process.exit(3);
