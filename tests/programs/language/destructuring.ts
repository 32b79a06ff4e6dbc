// Patterns: their order of evaluation, when they close iterators, and their errors.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}
const log = [];
const note = (value) => (log.push(String(value)), value);
const flush = (...values) => console.log(...values, log.splice(0).join());
function source(...values) {
  return {
    [Symbol.iterator]: () => ({
      next: () => (
        note("next"),
        {
          done: !values.length,
          held: values.shift(),
          get value() {
            return note(this.held);
          },
        }
      ),
      return: () => (note("return"), {}),
    }),
  };
}

{
  const [a, , b = 9] = source(1, 2, undefined, 4);
  flush(a, b);
}
{
  const [a, b, c] = source(1);
  flush(a, b, c);
}
{
  const [a, ...[b, ...rest]] = source(1, 2, 3);
  flush(a, b, rest);
}
{
  const [] = source(1);
  const [,] = source();
  flush();
}
flush(
  attempt(() => {
    const [{ a }] = source(null);
  }),
);
const target = {
  set x(value) {
    note("set" + value);
  },
};
const place = (name) => (note(name), target);
[place("first").x, place("second").x = note("default")] = source(1, undefined);
flush();
({ [note("k")]: place("target").x = note("default"), ...place("rest").rest } = {
  get k() {
    note("get");
  },
  z: 1,
});
flush(target.rest);

let p = 1,
  q = 2;
flush(([p, q] = [q, p]), p, q);
const grows = [];
const [x = grows.push(1, 2, 3), y, ...others] = grows;
flush(x, y, others);
const [, hole, ...tail] = [1, , , 4];
const [high, ...chars] = "😀ab";
flush(hole, tail, high, chars);

const symbol = Symbol("s");
const {
  a,
  0: zero,
  ["b"]: [inner] = [7],
  length,
  ...rest
} = { a: 1, 0: 2, 1: 3, c: 4, [symbol]: 5 };
flush(a, zero, inner, length, rest, (({ length }) => length)("abc"));
for (const [key, { deep = key }] of Object.entries({ m: {}, n: { deep: 1 } })) note(deep);
for ({ p, q = 5 } of [{ p: 3 }]) flush(p, q);

function* suspended() {
  const [value = yield] = source(undefined, 2);
  note(value);
}
const generator = suspended();
generator.next();
flush(generator.return(1));
flush(
  attempt(() => {
    const fixed = 1;
    [fixed] = source(2, 3);
  }),
);

let nothing;
for (const action of [
  () => {
    const { a } = nothing;
  },
  () => {
    const {} = target.none;
  },
  () => {
    const { [p]: a } = null;
  },
  () => {
    const { a = 1 } = nothing;
  },
  () => {
    const {
      a: { b },
    } = target;
  },
  () => (({ a }) => a)(),
  () => (({ a }) => a)(null),
  () => {
    for (const { a } of [null]);
  },
  () => {
    const [a] = target;
  },
  () => {
    const [a] = target.none;
  },
  () => (([a]) => a)(1),
])
  console.log(attempt(action));

const original = Array.prototype[Symbol.iterator];
Array.prototype[Symbol.iterator] = function* () {
  yield "patched";
};
const [patched] = [1];
const spread = [...[1, 2]];
Array.prototype[Symbol.iterator] = original;
console.log(patched, spread);
