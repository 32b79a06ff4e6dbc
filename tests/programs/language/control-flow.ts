// Jumps through finally blocks and iterators, switches, and conditions.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}
const log = [];
const note = (value) => (log.push(value), value);
const flush = (...values) => console.log(...values, log.splice(0).join());

function leave(how) {
  outer: for (let i = 0; i < 2; i++) {
    try {
      try {
        if (how === "break") break outer;
        if (how === "continue") continue;
        if (how === "return") return note("value");
        if (how === "throw") throw new Error("thrown");
      } finally {
        note("inner" + i);
      }
      note("between");
    } finally {
      note("outer" + i);
    }
  }
  return "end";
}
for (const how of ["break", "continue", "return", "throw", "fall"])
  flush(attempt(() => leave(how)));

flush(
  (() => {
    try {
      return 1;
    } finally {
      return 2;
    }
  })(),
);
flush(
  (() => {
    try {
      throw 1;
    } finally {
      return "swallowed";
    }
  })(),
);
flush(
  (() => {
    try {
      return "kept";
    } finally {
      dropped: try {
        return "dropped";
      } finally {
        break dropped;
      }
    }
  })(),
);
flush(
  (() => {
    let x = 1;
    try {
      return x;
    } finally {
      x = 2;
      note(x);
    }
  })(),
);
flush(
  attempt(() => {
    try {
      throw new Error("a");
    } catch {
      throw new Error("b");
    } finally {
      note("f");
    }
  }),
);
flush(
  (() => {
    let step = 0;
    try {
      step = 1;
      null.x;
      step = 2;
    } catch {
      return step;
    }
  })(),
);

function counting(name, closing = () => ({})) {
  let n = 0;
  return {
    [Symbol.iterator]() {
      return this;
    },
    next: () => ({ value: n, done: ++n > 2 }),
    return: () => (note("close " + name), closing()),
  };
}
rows: for (const a of counting("a"))
  for (const b of counting("b")) {
    note(a + "" + b);
    if (a) break rows;
    continue rows;
  }
flush();
flush(
  (() => {
    for (const a of counting("a"))
      try {
        for (const b of counting("b")) return a + b;
      } finally {
        note("f");
      }
  })(),
);
const failing = () => {
  throw new Error("close");
};
flush(
  attempt(() => {
    for (const a of counting("a", failing)) throw new Error("body" + a);
  }),
);
flush(
  attempt(() => {
    for (const a of counting("a", failing))
      try {
        return a;
      } catch {
        note("caught");
      }
  }),
);
flush(
  attempt(() => {
    for (const a of counting("a", () => 1)) if (!a) break;
  }),
);
const growing = [1];
for (const item of growing) if (note(item) < 3) growing.push(item + 1);
flush();
flush(
  attempt(() => {
    for (const x of log.missing) note(x);
  }),
  attempt(() => {
    for (const x of note(1)) note(x);
  }),
);

const holder = {};
for (holder.key in { __proto__: { inherited: 1 }, 2: 0, b: 0, 1: 0 }) note(holder.key);
for (const key in null) note(key);
for (var [first] in { xy: 1 }) note(first);
flush();

for (const value of [0, 1, 2, "2", NaN]) {
  switch (value) {
    case note(0):
      note("zero");
    default:
      note("default");
    case note(1):
      note("one");
      break;
    case 2:
      continue;
    case NaN:
      note("never");
  }
}
flush();
for (const value of [1, "", null, undefined, {}, flush, 1n, Symbol(), true]) {
  switch (typeof value) {
    case "object":
      note("o");
      break;
    case "function":
      note("f");
      break;
    case "undefined":
    case "bigint":
      note("u");
      break;
    case "nothing":
      note("?");
      break;
    default:
      note(typeof value === "symbol" || ("number" !== typeof value && typeof value));
  }
}
flush();
let n = 0;
do {
  if (n % 2) continue;
  note(n);
} while (++n < 4);
if (note(null) ?? (note(0) ? note("a") : !(note("") || note("b")))) note("yes");
flush(note(1) && note(0) && note(2), n < 0 || n > 9 || note("c"), n > 0 && n < 0 && note("d"));

const arrayIterators = Object.getPrototypeOf([].values());
for (const fails of [false, true]) {
  attempt(() => {
    for (const item of [1, 2]) {
      arrayIterators.return = () => (note("patched" + item), {});
      if (fails) throw new Error("body");
      break;
    }
  });
  delete arrayIterators.return;
}
flush();
