// Constructors whose stores cannot, or can only partly, be folded into the allocation.
const seen: string[] = [];
const peek = (object: object) => (seen.push(JSON.stringify(object)), seen.length);

class Leaky {
  a = 1;
  b = peek(this);
  c = 2.5;
}
class AfterLeak extends Leaky {
  d: number;
  constructor(d: number) {
    super();
    this.d = d;
    if (d > 1) (this as any).e = d;
  }
}
console.log(new AfterLeak(1), new AfterLeak(2), seen);

class Guarded {
  declare stored: number;
  set value(given: number) {
    this.stored = given * 2;
  }
}
class Assigns extends Guarded {
  constructor() {
    super();
    this.value = 4;
  }
}
console.log(new Assigns());

class Left {
  side = "left";
}
class Right {
  other = 1;
  side = "right";
}
class Turncoat extends Left {
  own = true;
}
const before = new Turncoat();
Object.setPrototypeOf(Turncoat, Right);
console.log(before, new Turncoat());

class Replaced {
  constructor(target: object) {
    return target as Replaced;
  }
}
class Stamp extends Replaced {
  #mark = 7;
  stamped = true;
  static read = (object: any) => (#mark in object ? object.#mark : "none");
}
const plain = { x: 1 };
new Stamp(plain);
console.log(plain, Stamp.read(plain), Stamp.read({}));

class Closures {
  count = 0;
  bump = () => ++this.count;
  early = this.bump();
  late = () => this.early + this.last;
  last = 10;
}
const closures = new Closures();
console.log(closures.bump(), closures.late(), Object.keys(closures));

class Throws {
  first = 1;
  second: number;
  constructor(fail: boolean) {
    try {
      this.second = fail ? (null as any).x : 2;
    } catch {
      this.second = -this.first;
    }
    for (let i = 0; i < 2; i++) this.first += i + 0.5;
  }
}
console.log(new Throws(true), new Throws(false));

const mixin = <T extends new (...args: any[]) => object>(Base: T) =>
  class extends Base {
    mixed = Base.name;
  };
console.log(
  new (mixin(Left))(),
  new (mixin(Right))(),
  Reflect.construct(Left, [], Right) instanceof Right,
);

class Sum {
  total: number;
  constructor(...parts: number[]) {
    this.total = parts.reduce((a, b) => a + b, 0);
  }
}
class Default extends Sum {}
class Explicit extends Sum {
  constructor() {
    super(1, 2, 3);
  }
}
console.log(new Default(4, 5).total, new Explicit().total);
