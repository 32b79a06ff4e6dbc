// Hoisting, the temporal dead zone, and which variables closures share.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}
const show = (...actions) => console.log(actions.map(attempt).join(" | "));

show(
  readLate,
  viaTwoFunctions,
  () => typeof late,
  () => (late = 1),
  () => new Later().value,
);
function readLate() {
  return late;
}
function viaTwoFunctions() {
  return readLate();
}
const late = "late";
class Later {
  value = late;
}
show(
  readLate,
  viaTwoFunctions,
  () => (late = 1),
  () => new Later().value,
);

show(
  () => {
    const first = () => second();
    first();
    const second = () => 1;
  },
  () => {
    const table = { read: () => value };
    table.read();
    let value;
  },
  () => {
    class A {
      static made = new this();
      b = b;
    }
    const b = 1;
    return A;
  },
  () => {
    class A {
      static {
        A.peek();
      }
      static peek() {
        return b;
      }
    }
    const b = 1;
  },
  () => {
    class A {
      m() {
        return c;
      }
    }
    class B extends A {}
    new B().m();
    const c = 1;
  },
  () => {
    class A {
      [A.name]() {}
    }
  },
  () => {
    class A extends A {}
  },
);
show(
  () => {
    switch (1) {
      case 0:
        let skipped = 1;
      case 1:
        return skipped;
    }
  },
  () => {
    switch (1) {
      case 0:
        const skipped = 1;
        function f() {
          return skipped;
        }
      case 1:
        return f();
    }
  },
  () => {
    for (const item of [item]);
  },
  () => {
    let probe;
    for (const key in ((probe = () => key), { a: 1 }));
    return probe();
  },
  () => ((a = b, b = 1) => a)(),
  () => {
    const { a = b, b } = {};
  },
  () => {
    let self = self;
  },
  () => {
    var kept;
    for (let i = 0; i < 1; i++) {
      kept = () => x;
      if (kept) continue;
      let x;
    }
    return kept();
  },
);
show(
  () => {
    const before = hoisted;
    var hoisted = 1;
    return before + ":" + hoisted;
  },
  () =>
    ((x, read = () => x) => {
      var x;
      const seen = x;
      x = 2;
      return [seen, x, read()];
    })(1),
  () => {
    const outer = "outer";
    return ((read = () => outer) => {
      const outer = "inner";
      return read() + outer;
    })();
  },
  () =>
    (function own() {
      own = 1;
    })(),
  () =>
    (function own() {
      var own;
      return typeof own;
    })(),
  () => {
    try {
      throw 1;
    } catch (e) {
      var e = 2;
    }
    return String(e);
  },
  () => {
    const seen = [];
    for (let i = 0; i < 2; i++) {
      let fresh;
      seen.push(String(fresh));
      fresh = i;
    }
    return seen;
  },
  () => {
    function f() {
      return 1;
    }
    function f2() {
      return f();
    }
    {
      function f() {
        return 2;
      }
    }
    return f2();
  },
);

const readers = [];
for (let i = 0, j = 10; i < 2; i++) {
  const twice = i * 2;
  for (const key of "ab") readers.push(() => key + i + twice + j++);
}
console.log(readers.map((read) => read()).join());

function nest(a) {
  return (b) => {
    const unused = () => b;
    return (c) => (d) => [a++, c, d, typeof unused].join("");
  };
}
const deep = nest(1)(2)(3);
console.log(deep(4), deep(5));

show(
  () => undeclared,
  () => typeof undeclared,
  () => (undeclared = 1),
  () => (undefined = 1),
);
globalThis.undeclared = 1;
undeclared += 2;
console.log(undeclared, this);
