// Generators and async functions: what runs when, and how they end.
const log = [];
const note = (value) => (log.push(String(value)), value);
const flush = (...values) => console.log(...values, log.splice(0).join());

function* sums(first = note("parameter")) {
  note("body");
  try {
    const parts = [first, yield 1, { key: yield 2 }, `${yield 3}`];
    return note(yield* inner(parts));
  } finally {
    yield "cleanup";
  }
}
function* inner(parts) {
  try {
    yield parts;
  } catch (error) {
    note(error);
  }
  return "inner result";
}
const running = sums();
flush();
flush([
  running.next(),
  running.next("a"),
  running.next("b"),
  running.next("c"),
  running.throw("d"),
  running.next(),
]);
const cut = sums(0);
flush(cut.next(), cut.return("early"), cut.next(), cut.next());
function* closures() {
  for (let i = 0; i < 2; i++) for (const j of [i]) yield () => i + j + arguments.length + this.base;
}
flush([...closures.call({ base: 10 }, "argument")].map((read) => read()));

async function task(name, { steps }) {
  for (let i = 0; i < steps; i++) note(name + (await i));
  return name;
}
flush(
  await Promise.all([
    task("a", { steps: 2 }),
    task("b", { steps: 3 }),
    task("c").catch((error) => error.name),
  ]),
);
const owner = {
  name: "owner",
  async method() {
    return (async () => (await this.name) + arguments[0])();
  },
};
async function overridden() {
  try {
    return await Promise.reject("lost");
  } catch (error) {
    await note(error);
    throw error;
  } finally {
    return await "finally";
  }
}
flush(await owner.method("!"), await overridden());

async function* ticks() {
  try {
    yield Promise.resolve("promised");
    yield* ["sync", Promise.resolve("unwrapped")];
    return Promise.resolve("end");
  } finally {
    note(await "closed");
  }
}
for await (const tick of ticks()) note(tick);
for await (const tick of ticks()) if (tick) break;
flush();
const queue = ticks();
Promise.resolve()
  .then(() => note(1))
  .then(() => note(2))
  .then(() => note(3))
  .then(() => note(4));
flush(
  await Promise.all([
    queue.next().then((step) => note(step.value)),
    queue.return("stop"),
    queue.next(),
  ]),
);

function endless(closing) {
  return {
    [Symbol.asyncIterator]: () => ({
      next: async () => ({ value: 1 }),
      return: () => (note("return"), closing()),
    }),
  };
}
async function leave(closing, how) {
  for await (const value of endless(closing)) {
    if (how === "throw") throw new Error("body");
    return value;
  }
}
for (const closing of [async () => ({}), async () => 1, () => Promise.reject(new Error("close"))]) {
  for (const how of ["return", "throw"])
    flush(await leave(closing, how).catch((error) => error.message));
}
