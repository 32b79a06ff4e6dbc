import { Service, Shape, Name, type Other } from "./services.ts";
import * as services from "./services.ts";

const nameOf = (value: any): string =>
  Array.isArray(value) ? `[${value.map(nameOf)}]` : (value?.name ?? typeof value);
function traced(label: string): any {
  console.log("evaluate", label);
  return (target: unknown, key: unknown, third: any, ...more: unknown[]) =>
    console.log(
      "apply",
      label,
      typeof target,
      key,
      typeof third === "object" ? Object.keys(third).join() : third,
      more.length,
    );
}
const doubled: any = (_target: unknown, _key: unknown, descriptor: any) => ({
  value(this: unknown, n: number) {
    return 2 * descriptor.value.call(this, n);
  },
});
const replaced: any = (target: any) => class Replacement extends target {};
let keys = 0;

@traced("class")
@replaced
class Order {
  @traced("static") static early = Order.name;
  @traced("field") field = 1;
  @traced("declared") declare declared: number;
  @traced("auto") accessor auto = 1;
  @traced("computed") [`key${keys++}`]() {}
  constructor(@traced("first") _a?: unknown, @traced("second") _b?: unknown) {}
  @traced("outer") @doubled method(this: Order, @traced("parameter") n: number) {
    return n + 1;
  }
  @traced("getter") get pair() {
    return 1;
  }
  set pair(@traced("setter's parameter") _value) {}
  static self() {
    return Order.name;
  }
}
console.log(Order.name, Order.early, Order.self(), new Order().method(1), keys);

(Reflect as any).metadata = (key: string, value: unknown) => (_target: unknown, member: unknown) =>
  console.log(member, key, nameOf(value));
const marked: any = () => {};
enum Level {
  Low,
}
enum Word {
  Yes = "yes",
}
type Pair = [1, 2];
type Callback = () => void;

@marked
abstract class Described<T, U extends string> {
  constructor(
    private service: Service,
    _untyped,
    ..._rest: string[]
  ) {}
  @marked abstract promised: Promise<void>;
  @marked named(
    _a: Shape,
    _b: Name,
    _c: Other,
    _d: services.Other,
    _e: Level,
    _f: Word,
    _g: Level.Low,
    _h: Pair,
    _i: Callback,
    _j: T,
    _k: U,
    _l: Date,
    _m: Missing.Type,
    _n: ReadonlyArray<1>,
    _o: Record<1, 1>,
    _p: Described<1, "">,
  ) {}
  @marked async written(
    _a: string | null,
    _b: 1 | -2,
    _c: readonly 1[],
    _d: [1],
    _e: `a${string}`,
    _f: Service | Service,
    _g: Service & Shape,
    _h: typeof keys,
    _i: bigint,
    _j: symbol,
    _k: never | true,
    _l: new () => 1,
    _m: T extends 1 ? "a" : string,
    _n: unknown & string,
    _o: null,
    ..._p: Array<Service>
  ) {}
  @marked guard(value: unknown): value is 1 {
    return value === 1;
  }
  @marked get size(): number {
    return 1;
  }
  get label() {
    return "";
  }
  @marked set label(_value: string) {}
  onlyParameter(@marked _value: boolean): Service {
    return this.service;
  }
}

(Reflect as any).decorate = (decorators: unknown[], target: unknown, ...rest: unknown[]) => {
  console.log("Reflect.decorate", decorators.length, rest);
  return rest[0] === undefined ? target : undefined;
};
@marked
class Delegated {
  @marked field = 1;
}
console.log(Described.name, Delegated.name);
