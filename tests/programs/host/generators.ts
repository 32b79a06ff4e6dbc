// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Generators, yield*, closing of iterators, and for-in.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, "threw", error instanceof Error ? `${error.name}: ${error.message}` : error);
  }
}

function* echo() {
  try {
    const first = yield 1;
    const second = yield first;
    return second;
  } catch (error) {
    yield `caught ${error}`;
  } finally {
    yield "cleanup";
  }
}

function* outer(inner) {
  const result = yield* inner;
  return `after ${result}`;
}

for (const make of [echo, () => outer(echo()), () => outer(outer(echo())), () => outer([7, 8])]) {
  for (const script of ["nnnnn", "nrnn", "ntnn", "rn", "tn", "nnnr", "nrrn", "nnnt"]) {
    const generator = make();
    const seen = [...script].map((step, index) => {
      try {
        const { value, done } = generator[{ n: "next", r: "return", t: "throw" }[step]](index);
        return done ? `(${value})` : value;
      } catch (error) {
        return `!${error.message ?? error}`;
      }
    });
    console.log(script, seen.join(" | "));
  }
}

const running = (function* () {
  attempt("re-entered", () => running.next());
  yield "still works";
})();
console.log(running.next());
attempt("receiver", () => running.next.call({}));

function logged(results, extra = {}) {
  return {
    [Symbol.iterator]() {
      return this;
    },
    next(...args) {
      const done = results-- <= 0;
      console.log("next", args);
      return {
        get done() {
          console.log("done");
          return done;
        },
        get value() {
          console.log("value");
          return results;
        },
      };
    },
    ...extra,
  };
}
const closing = { return: (...args) => (console.log("return", args), {}) };
attempt("passed through", () => [...outer(outer(logged(1)))]);
attempt("own result", () => outer(logged(1)).next());
attempt("no throw", () => {
  const generator = outer(logged(2, closing));
  generator.next();
  generator.throw(1);
});
attempt("pattern", () => {
  const [, second] = logged(5, closing);
  return second;
});
attempt("exhausted", () => {
  const [a, b, c] = logged(1, closing);
  return [a, b, c];
});
attempt("bad return", () => {
  for (const value of logged(2, { return: () => 1 })) return value;
});
attempt("first error wins", () => {
  for (const value of logged(2, { return: () => 1 })) throw value;
});
attempt("not iterable", () => new Set(5));

const GeneratorFunction = Object.getPrototypeOf(echo);
console.log(GeneratorFunction.constructor.name, String(echo()), echo() instanceof Iterator);
console.log(Object.getOwnPropertyDescriptor(GeneratorFunction.prototype, "constructor").writable);

const base = { inherited: 1, hidden: 2, shadowed: 3 };
const heir = Object.create(base, { hidden: { value: 0 } });
Object.assign(heir, { b: 1, 2: 1, shadowed: 1, gone: 1, 1: 1 });
const keys = [];
for (const key in heir) {
  keys.push(key);
  delete heir.gone;
  heir.late = 1;
}
for (const key in "ab") keys.push(key);
for (const key in null) keys.push(key);
for (const key in new Proxy({ p: 1, q: 2 }, {})) keys.push(key);
console.log(keys.join());
