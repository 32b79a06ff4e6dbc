// Private fields, methods and accessors, of classes evaluated once and of those evaluated often.
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

class Counter {
  #count = 0;
  #handler = () => {};
  static #made = 0;
  early = this.#double();
  constructor() {
    Counter.#made++;
  }
  #double() {
    return this.#count * 2;
  }
  get #value() {
    return this.#count;
  }
  set #value(value) {
    this.#count = value;
  }
  get #readOnly() {
    return 1;
  }
  set #writeOnly(_) {}
  static #total() {
    return this.#made;
  }
  async *#stream() {}
  run() {
    this.#value += 2;
    this.#count++;
    [this.#count] = [this.#count + 1];
    this.#count ||= 100;
    return [this.#double(), this?.#value, this.#handler.name, this.#stream.name, Counter.#total()];
  }
  static test = (object) => [
    #count in object,
    #double in object,
    #made in object,
    #total in object,
  ];
  static misuses = [
    (object) => object.#count,
    (object) => (object.#count = 1),
    (object) => object.#double(),
    (object) => (object.#double = 1),
    (object) => (object.#readOnly = 1),
    (object) => object.#writeOnly,
    (object) => object.#total(),
    (object) => object?.#count,
  ];
}
const counter = new Counter();
console.log(
  counter.run(),
  counter,
  Reflect.ownKeys(counter),
  Counter.test(counter),
  Counter.test(Counter),
);
for (const object of [counter, {}, new Proxy(counter, {}), undefined]) {
  console.log(Counter.misuses.map((misuse) => attempt(() => misuse(object))));
}
console.log(attempt(() => Counter.test(1)));

const make = (secret) =>
  class {
    #secret = secret;
    #reveal() {
      return this.#secret;
    }
    static read(object) {
      return object.#reveal();
    }
    static has(object) {
      return #secret in object;
    }
  };
const First = make("first");
const Second = make("second");
console.log(
  First.read(new First()),
  Second.has(new First()),
  attempt(() => Second.read(new First())),
);

class Passing {
  constructor(object) {
    return object;
  }
}
class Stamp extends Passing {
  #mark = "marked";
  static read = (object) => object.#mark;
}
class Brand extends Passing {
  #method() {}
}
const plain = {};
new Stamp(plain);
new Brand(plain);
console.log(
  Stamp.read(plain),
  plain,
  attempt(() => new Stamp(plain)),
  attempt(() => new Brand(plain)),
);

class Outer {
  #shared = "outer";
  #own = "own";
  inner() {
    const outer = this;
    return (
      new (class {
        #shared = "inner";
        both = this.#shared + outer.#own;
      })().both + this.#shared
    );
  }
}
console.log(new Outer().inner());
