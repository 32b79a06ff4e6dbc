import { getEventListeners, getMaxListeners } from "node:events";

const log = console.log;
process.on("uncaughtException", (error) => log("uncaught", error.message));

const target = new EventTarget();
const controller = new AbortController();
const skipped = () => log("never");
target.addEventListener("ping", (event) => {
  log("first", event.detail, event.currentTarget === target, event.eventPhase);
  target.removeEventListener("ping", skipped);
  event.preventDefault();
});
target.addEventListener("ping", skipped);
target.addEventListener(
  "ping",
  { handleEvent: (event) => log("object", event.currentTarget) },
  { once: true },
);
target.addEventListener(
  "ping",
  () => {
    throw new Error("from a listener");
  },
  { signal: controller.signal },
);
target.addEventListener("ping", (event) => event.stopImmediatePropagation());
target.addEventListener("ping", () => log("stopped"));
log(target.dispatchEvent(new CustomEvent("ping", { detail: 7, cancelable: true })), target);

const either = AbortSignal.any([controller.signal, AbortSignal.timeout(1e6)]);
const unheard = AbortSignal.any([either]);
either.onabort = (event) => log("either", event.isTrusted, either.reason.name);
controller.signal.addEventListener("abort", () => log("source", either.aborted));
controller.abort();
controller.abort("again");
log(controller, unheard.aborted, controller.signal.reason.code, AbortSignal.abort(1).reason);
log(target.dispatchEvent(new Event("ping")), new MessageEvent("m", { data: 1 }).data);
log(getEventListeners(target, "ping").length, getMaxListeners(target), getMaxListeners(either));

function turns(count, onTurn) {
  return new Promise((resolve) => {
    let turn = 0;
    setImmediate(function step() {
      onTurn(turn);
      if (++turn < count) setImmediate(step);
      else resolve();
    });
  });
}

const a = new MessageChannel();
const b = new MessageChannel();
const ports = { a1: a.port1, a2: a.port2, b1: b.port1, b2: b.port2 };
for (const [name, port] of Object.entries(ports)) port.on("close", () => log("close", name));
log(a.port1.hasRef());
a.port1.onmessage = (event) => log("a1", event.data);
a.port2.on("message", (value) => log("a2", value));
b.port1.onmessage = ({ data }) => {
  log("b1", data);
  Promise.resolve().then(() => log("microtask"));
  process.nextTick(() => log("tick"));
  if (data !== 1) return;
  a.port2.postMessage("late");
  b.port2.postMessage(undefined);
  a.port1.postMessage({ to: ["a2"] });
  b.port1.close();
};
log(a.port1.hasRef());
await turns(8, (turn) => {
  log("turn", turn);
  if (turn === 0) for (const port of [b.port2, a.port2]) port.postMessage(1);
  if (turn !== 4) return;
  a.port2.postMessage("last");
  a.port2.close();
});

// A port that feeds itself, as React's scheduler does, lets the rest of the loop run.
const pump = new MessageChannel();
let pumped = 0;
pump.port1.onmessage = () => (++pumped < 2500 ? pump.port2.postMessage(null) : pump.port1.close());
await turns(5, (turn) => (turn === 0 ? pump.port2.postMessage(null) : log("pumped", pumped)));

const outer = new MessageChannel();
const inner = new MessageChannel();
inner.port2.postMessage("sent before the move");
outer.port2.postMessage({ port: inner.port1 }, [inner.port1]);
const arrival = await new Promise((resolve) => (outer.port1.onmessage = resolve));
log(
  arrival.ports[0] === arrival.data.port,
  await new Promise((resolve) => arrival.data.port.once("message", resolve)),
);

// A port with a listener keeps the process alive, for timers that would not.
AbortSignal.timeout(5).onabort = function () {
  log(this.reason.name);
  outer.port1.unref();
};
