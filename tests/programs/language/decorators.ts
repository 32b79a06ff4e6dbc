// Standard decorators and auto-accessors.
const log = [];
const note = (value) => (log.push(String(value)), value);
const flush = (...values) => console.log(...values, log.splice(0).join());
(Symbol as any).metadata ??= Symbol("Symbol.metadata");
const accesses = {};

function traced(label) {
  note("evaluate " + label);
  return (value, context) => {
    const { kind, name } = context;
    note(`apply ${label} ${kind} ${String(name)} ${context.static} ${context.private}`);
    context.metadata[label] = kind;
    accesses[label] = context.access;
    context.addInitializer(function () {
      note(`initialise ${label} ${typeof this}`);
    });
    if (kind === "field") return (initial) => initial + label;
    if (kind === "accessor")
      return {
        get() {
          return `<${value.get.call(this)}>`;
        },
        init: (initial) => initial + label,
      };
    if (kind !== "class")
      return function (...values) {
        return label + value.apply(this, values);
      };
  };
}

@traced("C1")
@traced("C2")
class Sample {
  @traced("f1") @traced("f2") field = note("field");
  @traced("sf") static shared = note("static field");
  @traced("m1") @traced("m2") [note("method")]() {
    return "()";
  }
  @traced("g") get value() {
    return "got";
  }
  @traced("s") set value(value) {
    note("set " + value);
  }
  @traced("a") accessor automatic = "auto";
  @traced("sm") static create() {
    return this.name;
  }
  @traced("pf") #field = "private";
  @traced("pm") #method() {
    return this.#field;
  }
  @traced("pa") accessor #automatic = "hidden";
  static {
    note("block");
  }
  reveal() {
    return this.#method() + this.#automatic;
  }
}
flush();
const sample = new Sample();
sample.value = 1;
sample.automatic += "!";
flush(
  sample,
  sample.method(),
  sample.value,
  sample.automatic,
  sample.reveal(),
  Sample.create(),
  Sample.shared,
);
accesses.pf.set(sample, "changed");
console.log(
  accesses.pm.get(sample).call(sample),
  accesses.pa.get(sample),
  accesses.pf.has({}),
  accesses.f1.get(sample),
);
console.log(
  Object.keys(accesses.s),
  Object.keys(accesses.g),
  Object.keys(Sample.prototype),
  Sample[Symbol.metadata],
);
class Child extends Sample {
  @traced("child") extra() {}
}
flush(Object.keys(Child[Symbol.metadata]), Child[Symbol.metadata].C1);

const tools = {
  suffix: "!",
  replace(Original) {
    const { suffix } = this;
    return class Replacement extends Original {
      added = suffix;
    };
  },
};
@tools.replace
class Replaced {
  static self = this.name;
  static inner = () => Replaced.name;
}
console.log(new Replaced(), Replaced.self, Replaced.inner(), Object.hasOwn(Replaced, "self"));

let kept;
for (const decorator of [
  () => 1,
  (_, context) => {
    kept = context;
  },
  (_, context) => context.addInitializer(1),
]) {
  try {
    class Faulty {
      @decorator method() {}
    }
    kept.addInitializer(() => {});
  } catch (error) {
    console.log(String(error));
  }
}

class Plain {
  accessor first = 1;
  static accessor second = 2;
  accessor ["th" + "ird"];
}
const plain = new Plain();
plain.first += Plain.second++;
console.log(
  plain,
  plain.first,
  Plain.second,
  plain.third,
  Object.getOwnPropertyDescriptor(Plain.prototype, "third"),
);
