// Corners where the analysis's model of an operation could part from what the core does.
const computed = (text: string) => text + process.argv.slice(9).join();

const fixed = new Uint8Array(new ArrayBuffer(2, { maxByteLength: 16 }), 0, 2);
fixed[1] = 4;
console.log(fixed[1], fixed[2]);
const odd: any = new Int32Array(2);
odd["01"] = "named";
odd["1.5"] = "dropped";
console.log(odd["01"], odd["1.5"], odd[1]);

function keyed(key: string) {
  return { [key]: 1 };
}
console.log(keyed("a").a, keyed(undefined as never).a, "a" in keyed(undefined as never));

const rows = [
  { __proto__: null, a: 1.5 },
  { __proto__: null, a: 2.5 },
  { __proto__: null, a: 3.5 },
  { __proto__: null, a: 4.5 },
  { __proto__: null, a: 5.5 },
  { __proto__: null, a: 6.5 },
  { __proto__: null, a: 7.5 },
  { __proto__: null, a: 8.5 },
];
console.log(rows.map((row) => row.a).join());

console.log({ ...("abc" as any) }[0]);
console.log(Object.getOwnPropertyDescriptor(Object("ab"), computed("length"))!.value + 1);

const error = new Error("shown");
Object.defineProperty(error, computed("message"), { enumerable: true });
console.log({ ...error }.message, Object.values(error).join());

const halves: any = {
  get a() {
    return 0;
  },
  ["a" as string]: 1,
  set a(_) {},
};
console.log(halves.a);
export {};
