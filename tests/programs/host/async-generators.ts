// @ts-nocheck: the values have no one type.
// Every script of requests against several generators, with the microtask of each answer.

async function* plain() {
  try {
    const sent = yield 1;
    yield Promise.resolve(sent);
    return Promise.resolve("end");
  } finally {
    await null;
  }
}
async function* stubborn() {
  try {
    yield Promise.reject("bad");
  } catch (error) {
    try {
      yield error;
    } finally {
      yield "cleanup";
    }
  }
}
async function* over(inner) {
  const result = yield* inner;
  yield `after ${result}`;
}
function* sync() {
  try {
    yield Promise.resolve("a");
    yield Promise.reject("b");
  } finally {
    log.push("sync closed");
  }
}
const bare = (extra) => ({
  [Symbol.asyncIterator]: () => ({ next: (value) => ({ value }), ...extra }),
});

const makers = {
  plain,
  stubborn,
  overAsync: () => over(plain()),
  overStubborn: () => over(stubborn()),
  overSync: () => over(sync()),
  overArray: () => over([1, 2]),
  overBare: () => over(bare()),
  overClosable: () => over(bare({ return: (value) => ({ value, done: true }) })),
};
const requests = {
  n: (generator, index) => generator.next(index),
  r: (generator, index) => generator.return(index),
  p: (generator, index) => generator.return(Promise.resolve(index)),
  f: (generator) => generator.return(Promise.reject("refused")),
  t: (generator) => generator.throw("thrown"),
};

let log = [];
let turn = 0;
async function runTurns() {
  for (turn = 0; turn < 40; turn++) await null;
}

for (const [name, make] of Object.entries(makers)) {
  for (const script of ["nnnn", "nrn", "npn", "nfn", "ntn", "rn", "fn", "tn", "nnrr"]) {
    log = [];
    const turns = runTurns();
    const generator = make();
    [...script].forEach((step, index) =>
      requests[step](generator, index).then(
        ({ value, done }) => log.push(`${turn}:${done ? `(${value})` : value}`),
        (error) => log.push(`${turn}:!${error.name ?? error}`),
      ),
    );
    await turns;
    console.log(name, script, log.join(" "));
  }
}

for (const source of [plain(), sync(), [1, Promise.resolve(2), 3], bare({ return: () => 1 })]) {
  log = [];
  const turns = runTurns();
  try {
    for await (const value of source) if (log.push(`${turn}:${value}`) === 2) break;
  } catch (error) {
    log.push(`!${error.message ?? error}`);
  }
  log.push(`${turn}:over`);
  await turns;
  console.log(log.join(" "));
}
await plain()
  .next.call({})
  .catch((error) => console.log(error.message));
console.log(plain(), await plain()[Symbol.asyncDispose]());
