// @ts-nocheck: built-ins are given wrong arguments on purpose.
// The order of disposal, its errors, and the microtasks that it takes.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const resource = (name) => ({ [Symbol.dispose]: () => console.log("dispose", name) });
const failWith = (reason) => () => {
  throw reason;
};
const stack = new DisposableStack();
stack.use(resource("first"));
stack.use(null);
console.log(stack.adopt("handle", (value) => console.log("release", value)));
stack.defer(failWith("inner"));
stack.defer(failWith("outer"));
const moved = stack.move();
console.log(stack.disposed, moved.disposed, String(moved));
try {
  moved.dispose();
} catch (error) {
  console.log(error.name, error.message, error.error, error.suppressed);
}
console.log(moved.dispose());
attempt("disposed", () => moved.defer(String));
attempt("primitive", () => new DisposableStack().use(1));
attempt("no method", () => new DisposableStack().use({}));

async function ticksToDispose(fill) {
  const pending = new AsyncDisposableStack();
  fill(pending);
  let outcome;
  pending.disposeAsync().then(
    () => (outcome = "done"),
    (error) => (outcome = `failed ${error.error ?? error}`),
  );
  let ticks = 0;
  while (outcome === undefined) ticks += await 1;
  console.log(outcome, ticks);
}
await ticksToDispose(() => {});
await ticksToDispose((pending) => pending.use(null));
await ticksToDispose((pending) => pending.use(resource("synchronous")));
await ticksToDispose((pending) => {
  pending.use(undefined);
  pending.use({ [Symbol.asyncDispose]: async () => console.log("asynchronous") });
});
await ticksToDispose((pending) => {
  pending.defer(failWith("thrown"));
  pending.defer(() => Promise.reject("rejected"));
});
