// Generators resumed by next, return and throw inside try/finally; iterator closing; using declarations.
const show = (r: IteratorResult<unknown>) => `${r.value}/${r.done}`;
function* guarded(name: string): Generator<number | string, string, number> {
  try {
    const received: number = yield 1;
    yield received + 1;
    return "finished";
  } catch (e) {
    yield `caught ${e}`;
    return "recovered";
  } finally {
    console.log("cleanup", name);
  }
}
let g = guarded("next");
console.log(show(g.next(9)), show(g.next()), show(g.next()), show(g.next()));
g = guarded("throw");
console.log(show(g.next()), show(g.throw("x")), show(g.return("early")));
console.log(show(guarded("never started").return("gone")));
for (const _ of guarded("break") as Iterable<unknown>) break;
const [head] = guarded("destructure") as Iterable<unknown>;

function* stubborn(): Generator<unknown, string, number> {
  try {
    return yield* guarded("inner");
  } finally {
    yield "not yet";
  }
}
const s = stubborn();
console.log(head, show(s.next()), show(s.return("asked")), show(s.next()));

function overriding(): number {
  for (let i = 0; ; i++) {
    try {
      if (i < 2) throw new Error("lost");
      return i;
    } finally {
      if (i < 3) continue;
    }
  }
}
console.log(overriding());

const resource = (name: string, fail = false): Disposable => ({
  [Symbol.dispose]() {
    console.log("dispose", name);
    if (fail) throw new Error(name);
  },
});
function* holding() {
  using _r = resource("held");
  yield 1;
  yield 2;
}
console.log(holding().take(1).toArray().join());
try {
  using _a = resource("a"),
    _none = null,
    _b = resource("b", true);
  throw new Error("body");
} catch (e) {
  const error = e as SuppressedError;
  console.log(error.name, error.error.message, error.suppressed.message);
}
