// The exact interleaving of await, then, thenables, async generators, queueMicrotask and timers.
const order: string[] = [];
let tick = 0;
const mark = (label: string) => () => {
  order.push(`${label}@${tick}`);
};
let clock = Promise.resolve();
for (let i = 0; i < 14; i++)
  clock = clock.then(() => {
    tick++;
  });

async function plain() {
  return 1;
}
async function returnsPromise() {
  return Promise.resolve(1);
}
async function awaitsPromise() {
  return await Promise.resolve(1);
}
async function throwsEarly(): Promise<void> {
  throw new Error("early");
}
const thenable = {
  then(resolve: (n: number) => void) {
    mark("then called")();
    resolve(1);
  },
};
plain().then(mark("plain"));
returnsPromise().then(mark("returnsPromise"));
awaitsPromise().then(mark("awaitsPromise"));
throwsEarly().then(mark("unreachable")).catch(mark("caught"));
(async () => {
  mark("sync start")();
  await thenable;
  mark("thenable")();
})();
(async () => {
  const n: number = Promise.resolve(2) as any;
  mark(`disguised ${await n}`)();
})();
Promise.resolve().finally(mark("finally")).then(mark("after finally"));
Promise.all([1, plain()]).then(mark("all"));
Promise.race([returnsPromise(), plain()]).then(mark("race"));
queueMicrotask(mark("microtask"));

async function* source() {
  try {
    yield 1;
    yield Promise.resolve(2);
    yield 3;
  } finally {
    await null;
    mark("source closed")();
  }
}
(async () => {
  for await (const n of source()) {
    mark(`item ${n}`)();
    if (n === 2) break;
  }
  mark("loop done")();
})();
(async () => {
  for await (const n of [plain(), 5]) mark(`sync item ${n}`)();
})();

await new Promise<void>((resolve) => {
  setTimeout(() => {
    mark("timer 1")();
    queueMicrotask(mark("between timers"));
  }, 0);
  setTimeout(() => {
    mark("timer 2")();
    resolve();
  }, 0);
  mark("end of script")();
});
console.log(order.join("\n"));
