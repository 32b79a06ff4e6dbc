// The text of functions, which for TypeScript has blanks in place of the types.
const show = (value: unknown) => console.log(JSON.stringify(String(value)));

export default async function* exported<T extends { a: 1 }>(this: void, a?: "é€😀"): AsyncGenerator<T> {
  type Local = 1
  ;[a!] as unknown satisfies unknown;
  yield* [];
}
export abstract class Shape<in T> extends Array<T> implements Iterable<T> {
  declare gone: 1;
  private readonly side?: number = 1
  protected ["computed"]!: number;
  abstract area(): number;
  static /* between */ async make(): Promise<void>;
  public static /* between */ async make(/* inside */): Promise<void> {}
  get size(): number { return 1; }
}
show(exported);
show(Shape);
show(Shape.make);
show(Object.getOwnPropertyDescriptor(Shape.prototype, "size")!.get);
show(<T,>(value: T): T => value as T);
show(async <
  T,
>(value: T): Promise<
  T
> => value);
show({ *["a" + 1]<T>() {} }.a1);
show(class {});
show(function () { /* kept */ });
[Math.max, Map, exported.bind(undefined), new Proxy(Shape, {}), Function.prototype].forEach(show);
show(Object.getOwnPropertyDescriptor(Map.prototype, "size")!.get);
console.log(`${() => 1}`, "" + show, /native code/.test(Function.prototype.toString.call(Object)));
