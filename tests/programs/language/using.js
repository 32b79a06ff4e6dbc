// Disposal: its order, its errors and the awaits that it makes.
const log = [];
const note = (value) => (log.push(String(value)), value);
const flush = (...values) => console.log(...values, log.splice(0).join());
const resource = (name, fails) => ({
  [Symbol.dispose]() {
    note(name);
    if (fails) throw name;
  },
});
const slow = (name, fails) => ({
  async [Symbol.asyncDispose]() {
    await note(name + " begins");
    note(name + " ends");
    if (fails) throw name;
  },
});
const explain = (error) =>
  error instanceof SuppressedError
    ? `${explain(error.error)} over ${explain(error.suppressed)}`
    : String(error);
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return explain(error);
  }
}

using outermost = { [Symbol.dispose]: () => console.log("the module ends") };
flush(
  attempt(() => {
    using a = resource("a"),
      none = null,
      b = resource("b");
    return note("result");
  }),
);
flush(
  attempt(() => {
    using a = resource("a", true);
    using b = resource("b", true);
    throw "body";
  }),
);
flush(
  attempt(() => {
    using a = resource("a");
    using b = {};
  }),
  attempt(() => {
    using a = 1;
  }),
);
for (using each of [resource("x"), resource("y"), resource("z")]) {
  note("body");
  if (log.length > 2) break;
  continue;
}
for (using once = resource("head"); log.length < 6;) note("turn");
flush();
function* holding() {
  using held = resource("held");
  yield 1;
}
for (const value of holding()) if (value) break;
flush();

async function timed(action) {
  let ticking = Promise.resolve();
  for (let i = 0; i < 6; i++) ticking = ticking.then(() => note(i));
  const result = await action().catch(explain);
  await ticking;
  flush(result);
}
await timed(async () => {
  await using a = slow("a");
  using b = resource("b");
  await using c = slow("c");
  return "done";
});
await timed(async () => {
  {
    await using a = null;
    await using b = undefined;
  }
  note("after");
});
await timed(async () => {
  {
    using a = resource("a");
    await using b = null;
  }
  note("after");
});
await timed(async () => {
  {
    await using a = resource("sync");
  }
  note("after");
});
await timed(async () => {
  early: {
    if (log) break early;
    await using a = slow("never");
  }
  note("after");
});
await timed(async () => {
  await using a = slow("a", true);
  await using b = resource("b", true);
  throw "body";
});
