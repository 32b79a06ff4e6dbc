// Enums, namespaces, parameter properties, private names, static blocks and a standard method decorator.
enum Level {
  Low,
  Mid = 5,
  High,
  Alias = 5,
  Computed = "abc".length,
}
enum Mode {
  Read = "r",
  Write = "w",
}
const enum Bit {
  A = 1 << 0,
  B = 1 << 1,
  Both = A | B,
}
namespace Level {
  export let parsed = 0;
  export function parse(name: string): Level {
    parsed++;
    return Level[name as "Low"];
  }
}
console.log(Object.keys(Level).join(), Level[5], Level[99], JSON.stringify(Mode), Bit.Both);
console.log(Level.parse("High"), Level.parse("Nope"), Level.parsed, Level.Mid | Level.High);

function logged<This, Args extends unknown[], R>(
  method: (this: This, ...args: Args) => R,
  context: ClassMethodDecoratorContext<This>,
) {
  console.log("decorating", String(context.name), context.static);
  return function (this: This, ...args: Args): R {
    console.log("call", String(context.name), args.join());
    return method.apply(this, args);
  };
}
class Account {
  static #opened = 0;
  static readonly bank: string;
  static {
    (this as { bank: string }).bank = `bank-${Account.#opened}`;
  }
  #balance = 0;
  constructor(
    public readonly owner: string,
    protected level: Level = Level.Low,
  ) {
    Account.#opened++;
  }
  static count(): number {
    return this.#opened;
  }
  static owns(x: object): boolean {
    return #balance in x;
  }
  get balance(): number {
    return this.#balance;
  }
  #apply(n: number): this {
    this.#balance += n;
    return this;
  }
  deposit(n: number): this {
    return this.#apply(n);
  }
}
class Savings extends Account {
  constructor(
    owner: string,
    private rate: number,
  ) {
    super(owner, Level.High);
  }
  @logged override deposit(n: number): this {
    return super.deposit(n * (1 + this.rate));
  }
}
const savings = new Savings("ada", 0.5).deposit(10);
console.log(JSON.stringify(savings), savings.balance, Savings.bank, Account.count());
console.log(
  Account.owns(savings),
  Account.owns({ ...savings }),
  Account.owns(Object.create(savings)),
);
try {
  Savings.count();
} catch (e) {
  console.log((e as Error).name);
}
