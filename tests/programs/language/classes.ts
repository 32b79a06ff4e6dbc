// The order in which classes are defined and constructed, and what super and this mean.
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

class Base {
  early = note("base field");
  constructor(argument = note("base default")) {
    note("base body " + new.target.name + argument);
  }
  get size() {
    return 1;
  }
  set size(value) {
    this.stored = value;
  }
  describe() {
    return "base";
  }
  static create() {
    return new this();
  }
}
class Derived extends (note("heritage"), Base) {
  [note("key 1")] = note("field 1");
  static [note("key 2")] = note("static " + this.name);
  [note("key 3")]() {}
  static {
    note("block " + super.create.name);
    var local = 1;
  }
  arrow = () => this.early + super.describe() + new.target;
  unset;
  constructor() {
    note("before");
    super(note("argument"));
    note("after");
  }
  get size() {
    super.size += 5;
    return this.stored;
  }
  static create() {
    return super.create();
  }
}
flush();
const made = Derived.create();
flush(
  made.size,
  made.arrow(),
  Object.keys(made),
  Reflect.ownKeys(Derived.prototype),
  Reflect.ownKeys(Derived),
);

class Branching extends Base {
  field = note("field");
  constructor(how) {
    const later = () => this;
    const viaArrow = () => super("arrow");
    if (how === "arrow") viaArrow();
    if (how === "early") later();
    if (how === "twice") (super(1), super(2));
    if (how === "spread") super(...[3]);
    if (how === "object") return { replaced: true };
    if (how === "number") return 1;
    if (how === "finally")
      try {
        return;
      } finally {
        super(4);
      }
  }
}
for (const how of ["arrow", "early", "twice", "spread", "object", "number", "finally", "never"])
  flush(attempt(() => new Branching(how)));
class Guarded extends Base {
  constructor() {
    const read = () => this.early;
    super();
    this.seen = read();
    this.self = () => this;
  }
}
const guarded = new Guarded();
flush(guarded.seen, guarded.self() === guarded);

const mixin = (Parent, name) =>
  class extends Parent {
    [name] = name;
    describe() {
      return name + super.describe();
    }
  };
flush(new (mixin(mixin(Base, "a"), "b"))("!").describe());
function Legacy(value) {
  this.value = value;
}
class Modern extends Legacy {}
class Stack extends Array {
  top = () => this.at(-1);
}
class Failure extends RangeError {
  name = "Failure";
}
console.log(
  new Modern(1),
  new Stack(1, 2).top(),
  String(new Failure("why")),
  Reflect.construct(Legacy, [2], Stack) instanceof Stack,
);
class Moved extends Base {}
Object.setPrototypeOf(Moved, Legacy);
console.log(new Moved(3));

const Named = class Inner {
  static self = Inner;
  static rename() {
    Inner = 1;
  }
};
const key = "fromKey";
console.log(
  Named.self.name,
  {
    [key]: class {
      static seen = this.name;
    },
  }[key].seen,
  class {
    static name = 1;
  }.name,
);
const classes = [];
for (let i = 0; i < 2; i++)
  classes.push(
    class {
      static index = i;
      value = i;
      quoted() {}
      7() {}
    },
  );
console.log(
  classes.map((Each) => Each.index + ":" + new Each().value),
  Reflect.ownKeys(classes[0].prototype),
);

class Rootless extends null {}
for (const action of [
  () => Base(),
  () => Named.rename(),
  () => new Rootless(),
  () => class extends log.missing {},
  () => {
    function Odd() {}
    Odd.prototype = 3;
    return class extends Odd {};
  },
  () =>
    class {
      static ["proto" + "type"]() {}
    },
  () => new Base.create(),
  () =>
    ({
      __proto__: null,
      read() {
        return super.x;
      },
    }).read(),
  () =>
    Object.freeze({
      x: 1,
      write() {
        super.x = 2;
      },
    }).write(),
])
  console.log(attempt(action));
