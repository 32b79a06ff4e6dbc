// Dense, holey, sparse and frozen arrays, and the rules of `length`.

function attempt(action: () => unknown): void {
  try {
    console.log(String(action()));
  } catch (error: any) {
    console.log(error.name + ": " + error.message);
  }
}

const holey: any[] = [1, 2, 3];
delete holey[1];
holey[6] = 7;
console.log(holey.length, 1 in holey, Reflect.ownKeys(holey).join());
holey.length = 2;
holey.length = 4;
console.log(holey[2], holey.pop(), Object.keys(holey).join());

const sparse: any[] = [];
for (const index of [4294967294, 5, 2147483648, 100000, 4294967295, -1]) sparse[index] = index;
console.log(sparse.length, Object.keys(sparse).join());
console.log(sparse.pop(), sparse.length);
sparse.length = 100001;
sparse.push("next");
console.log(sparse.length, Object.keys(sparse).join());

const backwards: number[] = [];
for (let i = 200000; i >= 0; i--) backwards[i] = i;
const sized = new Array(200000);
for (let i = sized.length - 1; i >= 0; i -= 2) sized[i] = i;
console.log(
  backwards.reduce((sum, item) => sum + item, 0),
  Object.keys(sized).length,
);

const spread: number[] = [];
for (let power = 0; power < 32; power++) spread[2 ** power] = power;
console.log(spread.length, spread[1 << 20], Object.keys(spread).length);

const shifted: any[] = ["head"];
shifted[50000] = "tail";
shifted.unshift("new");
console.log(Object.entries(shifted).join(" "), Object.keys(shifted.slice(2)).join());

for (const length of [-1, 1.5, 2 ** 32, "3", null, { valueOf: () => 2 }]) {
  attempt(() => {
    const array: any = [1, 2, 3, 4];
    array.length = length;
    return array.length;
  });
}

const pinned = [0, 1, 2, 3, 4];
Object.defineProperty(pinned, 2, { configurable: false });
attempt(() => (pinned.length = 0));
console.log(pinned.join());
Object.defineProperty(pinned, "length", { writable: false });
attempt(() => (pinned[3] = 3));
attempt(() => (pinned.length = 3));
attempt(() => (pinned[0] = 9));

const frozen: any = Object.freeze([1, 2]);
attempt(() => (frozen[0] = 0));
attempt(() => (frozen[2] = 0));
console.log(frozen.concat(frozen).join(), Object.isFrozen(frozen));

const closed: any[] = Object.preventExtensions([1, 2, 3]);
delete closed[1];
attempt(() => (closed[1] = 0));
attempt(() => (closed[0] = 5));

const computed: number[] = [1, 2];
Object.defineProperty(computed, 0, { get: () => 42 });
console.log(computed.map((item) => item + 1).join());

const seen: unknown[] = [];
const heir: any[] = [0, 1, 2];
delete heir[1];
Object.defineProperty(Array.prototype, 1, {
  get: () => "inherited",
  set: (value) => void (seen[0] = value),
  configurable: true,
});
heir[1] = "intercepted";
const whilePatched = heir.join();
delete (Array.prototype as any)[1];
Array.prototype.length = 0;
heir[1] = "own";
console.log(whilePatched, seen[0], heir.join());
