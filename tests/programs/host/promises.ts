// @ts-nocheck: built-ins are given wrong arguments on purpose.
// What each promise settles with, and in which microtask.

const thenable = (value) => ({ then: (resolve) => resolve(value) });
const later = (value) => Promise.resolve().then(() => value);
const fail = (reason) => Promise.reject(reason);
class Counted extends Promise {
  static made = 0;
  constructor(executor) {
    super(executor);
    Counted.made++;
  }
}

async function time(label, start) {
  let turns = 0;
  let running = true;
  const tick = () => running && (turns++, queueMicrotask(tick));
  queueMicrotask(tick);
  let outcome;
  try {
    outcome = [await start()];
  } catch (error) {
    outcome = ["rejected", error instanceof Error ? [String(error), error.errors] : error];
  }
  running = false;
  console.log(label, turns, ...outcome);
  await null;
}

const cases = {
  plain: () => 1,
  object: () => ({ then: 1 }),
  thenable: () => thenable(thenable(2)),
  returned: async () => later(3),
  awaited: async () => await later(4),
  subclass: () => Counted.resolve(5).then((n) => n + 1),
  adoptedSubclass: async () => Counted.resolve(5),
  passed: () =>
    fail(6)
      .then(() => 0)
      .then(null, 1),
  finallyValue: () => later(7).finally(() => 0),
  finallyThrow: () => fail(8).finally(() => later(0)),
  finallyOverride: () => later(9).finally(() => fail("instead")),
  executorThrows: () => new Promise(() => JSON.nothing.x).catch((error) => error.name),
  firstWins: () => new Promise((resolve, reject) => (resolve(later(10)), reject(0), resolve(0))),
  thenGetter: () => ({
    get then() {
      throw "getter";
    },
  }),
  cycle() {
    const promise = later(0).then(() => promise);
    return promise;
  },
  all: () => Promise.all([later(1), 2, thenable(3)]),
  allEmpty: () => Promise.all([]),
  allRejects: () => Promise.all([later(1), fail("no"), fail("later")]),
  allOfSubclass: () => Counted.all(new Set([1, later(2)])),
  allBadInput: () => Promise.all(1),
  allSettled: () => Promise.allSettled([later(1), fail(2)]),
  any: () => Promise.any([fail(1), later(2), later(3)]),
  anyFails: () => Promise.any([fail(1), fail(2)]),
  anyEmpty: () => Promise.any([]),
  race: () => Promise.race([later("slow"), "quick"]),
  try: () => Promise.try((a, b) => a + b, 1, 2),
  tryThrows: () => Promise.try(() => fail.call.x.y).catch(() => "caught"),
  withResolvers() {
    const { promise, resolve, reject } = Promise.withResolvers();
    resolve([resolve.name, resolve.length, reject.length]);
    return promise;
  },
  async notAsyncIterable() {
    const count = 3;
    for await (const value of count) return value;
  },
  noNew: () => Promise(),
  noExecutor: () => new Promise(1),
  receiver: () => Promise.prototype.then.call({}),
  badCapability: () => Promise.resolve.call(function () {}),
  ownThen() {
    const input = later(1);
    input.then = (resolve) => (resolve("first"), resolve("second"));
    return Promise.all([input]);
  },
  closesInputs() {
    const inputs = (function* () {
      try {
        yield Object.assign(later(1), { then: null });
      } finally {
        console.log("closed");
      }
    })();
    return Promise.race(inputs).catch((error) => error.name);
  },
};
for (const [label, start] of Object.entries(cases)) await time(label, start);
console.log("subclass instances", Counted.made);
