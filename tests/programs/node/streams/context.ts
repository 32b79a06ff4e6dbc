import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import channels from "node:diagnostics_channel";
import { finished, PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

const storage = new AsyncLocalStorage();
const other = new AsyncLocalStorage({ defaultValue: "default", name: "other" });
const tell = (where) => () => console.log(where, storage.getStore(), other.getStore());
const turn = () => new Promise(setImmediate);

function attempt(work) {
  try {
    console.log(work());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

async function* counting() {
  tell("generator")();
  yield 1;
  tell("generator again")();
}

async function followQueues() {
  const gate = Promise.withResolvers();
  for (const name of ["a", "b"]) {
    storage.run(name, async () => {
      process.nextTick(tell("tick"));
      queueMicrotask(tell("microtask"));
      setImmediate(tell("immediate"));
      gate.promise.then(tell("then")).finally(tell("finally"));
      await { then: (resolve) => resolve(tell("thenable")()) };
      await Promise.all([gate.promise, 1]);
      for await (const _ of counting()) tell("loop")();
      storage.exit(() => queueMicrotask(tell("exited")));
    });
  }
  storage.run("resolver", gate.resolve);
  queueMicrotask(() => other.enterWith("must not leak"));
  queueMicrotask(tell("next job"));
  await turn();
  await storage.run("sleeper", () => sleep(1).then(tell("slept")));
  const fired = [];
  const timer = storage.run("timer", () => setTimeout(() => fired.push(storage.getStore()), 1));
  while (fired.length < 1) await sleep(1);
  storage.run("refreshed", () => timer.refresh());
  while (fired.length < 2) await sleep(1);
  console.log(fired);
  process.once("unhandledRejection", tell("unhandled"));
  storage.run("rejecter", () => void Promise.reject(new Error()));
  const watched = new PassThrough().resume();
  storage.run("watcher", () => finished(watched, tell("finished")));
  watched.end();
  await turn();
}

function bindContexts() {
  const resource = storage.run("resource", () => new AsyncResource("thing"));
  const snapshot = storage.run("snapshot", AsyncLocalStorage.snapshot);
  const bound = storage.run("bound", () =>
    AsyncResource.bind((a, b) => [storage.getStore(), a, b]),
  );
  resource.runInAsyncScope(tell("scope"));
  snapshot(tell("snapshot"));
  console.log(bound(1, 2), bound.length, bound.name, other.name, storage);
  console.log(
    resource.runInAsyncScope(() => new AsyncResource("x").triggerAsyncId()) === resource.asyncId(),
  );
  attempt(() => storage.run(1, () => [storage.disable(), storage.getStore()]));
  attempt(() => storage.run(1, () => JSON.parse("")));
  attempt(() => new AsyncResource(1));
  attempt(() => new AsyncResource("x", -2));
  attempt(() => new AsyncLocalStorage(null));
  attempt(() => resource.bind(1));
}

async function publish() {
  const channel = channels.channel("news");
  const reader = (message, name) => console.log(name, message, storage.getStore());
  console.log(channel === channels.channel("news"), channel.hasSubscribers, Object.keys(channels));
  channels.subscribe("news", reader);
  channel.bindStore(storage, (message) => message + "!");
  channel.publish("plain");
  console.log(channel.runStores("stored", (a) => storage.getStore() + a, null, "?"));
  console.log(channel.unsubscribe(reader), channel.unsubscribe(reader), channel.hasSubscribers);
  console.log(channel.unbindStore(storage), channels.hasSubscribers("news"));
  attempt(() => channels.channel(1));
  attempt(() => channel.subscribe(1));
  attempt(() => channels.tracingChannel(1));
  attempt(() => channels.tracingChannel({ start: 1 }));

  const tracing = channels.tracingChannel("job");
  const trace = (context, name) => console.log(name, context.result, context.error);
  const handlers = { start: trace, end: trace, asyncStart: trace, asyncEnd: trace, error: trace };
  tracing.subscribe(handlers);
  console.log(tracing.traceSync((a) => a + 1, {}, null, 1));
  console.log(await tracing.tracePromise(async () => 3));
  await tracing.tracePromise(() => Promise.reject("no")).catch(console.log);
  tracing.traceCallback((done) => process.nextTick(done, null, 4), 0, {}, null, console.log);
  await turn();
  console.log(tracing.unsubscribe(handlers), tracing.hasSubscribers);
}

async function listResources() {
  // Node also lists its standard streams, if they are pipes.
  const list = () =>
    console.log(process.getActiveResourcesInfo().filter((name) => !name.endsWith("Wrap")));
  const { port1 } = new MessageChannel();
  port1.on("message", list);
  setImmediate(() => {}).unref();
  const immediate = setImmediate(list);
  const timer = setTimeout(list, 1000);
  list();
  clearTimeout(timer);
  clearImmediate(immediate);
  port1.unref();
  await new Promise((resolve) => setTimeout(() => resolve(list()), 1));
  list();
}

export async function checkContext() {
  await listResources();
  await followQueues();
  bindContexts();
  await publish();
}
