// So many kinds of object meet that the analysis stops telling them apart.
class Counter {
  value = 0;
  step(by: number): number {
    return (this.value += by);
  }
}
const makers: ((n: number) => any)[] = [
  (n) => ({ value: n, k0: 0 }),
  (n) => ({ value: n, k1: 1 }),
  (n) => ({ value: n, k2: 2 }),
  (n) => ({ value: n, k3: 3 }),
  (n) => ({ value: n, k4: 4 }),
  (n) => ({ value: n, k5: 5 }),
  (n) => ({ value: n, k6: 6 }),
  (n) => ({ value: n, k7: 7 }),
  (n) => ({ value: n, k8: 8 }),
  (n) => ({ value: n, k9: 9 }),
  (n) => ({ value: n, k10: 10 }),
  (n) => ({ value: n, k11: 11 }),
  (n) => ({ value: n, k12: 12 }),
  (n) => ({ value: n, k13: 13 }),
  (n) => ({ value: n, k14: 14 }),
  (n) => ({ value: n, k15: 15 }),
  (n) => ({ value: n, k16: 16 }),
  (n) => ({ value: n, k17: 17 }),
  (n) => ({ value: n, k18: 18 }),
  (n) => ({ value: n, k19: 19 }),
  (n) => ({ value: n, k20: 20 }),
  (n) => ({ value: n, k21: 21 }),
  (n) => ({ value: n, k22: 22 }),
  (n) => ({ value: n, k23: 23 }),
  (n) => ({ value: n, k24: 24 }),
  (n) => ({ value: n, k25: 25 }),
  (n) => ({ value: n, k26: 26 }),
  (n) => ({ value: n, k27: 27 }),
  (n) => ({ value: n, k28: 28 }),
  (n) => ({ value: n, k29: 29 }),
  (n) => ({ value: n, k30: 30 }),
  (n) => ({ value: n, k31: 31 }),
  (n) => ({ value: n, k32: 32 }),
  (n) => ({ value: n, k33: 33 }),
  (n) => ({ value: n, k34: 34 }),
  (n) => ({ value: n, k35: 35 }),
  (n) => ({ value: n, k36: 36 }),
  (n) => ({ value: n, k37: 37 }),
  (n) => ({ value: n, k38: 38 }),
  (n) => ({ value: n, k39: 39 }),
  (n) => ({ value: n, k40: 40 }),
  (n) => ({ value: n, k41: 41 }),
  (n) => ({ value: n, k42: 42 }),
  (n) => ({ value: n, k43: 43 }),
  (n) => ({ value: n, k44: 44 }),
  (n) => ({ value: n, k45: 45 }),
  (n) => ({ value: n, k46: 46 }),
  (n) => ({ value: n, k47: 47 }),
  (n) => ({ value: n, k48: 48 }),
  (n) => ({ value: n, k49: 49 }),
  (n) => ({ value: n, k50: 50 }),
  (n) => ({ value: n, k51: 51 }),
  (n) => ({ value: n, k52: 52 }),
  (n) => ({ value: n, k53: 53 }),
  (n) => ({ value: n, k54: 54 }),
  (n) => ({ value: n, k55: 55 }),
  (n) => ({ value: n, k56: 56 }),
  (n) => ({ value: n, k57: 57 }),
  (n) => ({ value: n, k58: 58 }),
  (n) => ({ value: n, k59: 59 }),
  (n) => ({ value: n, k60: 60 }),
  (n) => ({ value: n, k61: 61 }),
  (n) => ({ value: n, k62: 62 }),
  (n) => ({ value: n, k63: 63 }),
  (n) => ({ value: n, k64: 64 }),
  (n) => ({ value: n, k65: 65 }),
  (n) => ({ value: n, k66: 66 }),
  (n) => ({ value: n, k67: 67 }),
  (n) => ({ value: n, k68: 68 }),
  (n) => ({ value: n, k69: 69 }),
  (n) => ({ value: n, k70: 70 }),
  (n) => ({ value: n, k71: 71 }),
  (n) => ({ value: n, k72: 72 }),
  (n) => ({ value: n, k73: 73 }),
  (n) => ({ value: n, k74: 74 }),
  (n) => ({ value: n, k75: 75 }),
  (n) => ({ value: n, k76: 76 }),
  (n) => ({ value: n, k77: 77 }),
  (n) => ({ value: n, k78: 78 }),
  (n) => ({ value: n, k79: 79 }),
  (n) => ({ value: n, k80: 80 }),
  (n) => ({ value: n, k81: 81 }),
  (n) => ({ value: n, k82: 82 }),
  (n) => ({ value: n, k83: 83 }),
  (n) => ({ value: n, k84: 84 }),
  (n) => ({ value: n, k85: 85 }),
  (n) => ({ value: n, k86: 86 }),
  (n) => ({ value: n, k87: 87 }),
  (n) => ({ value: n, k88: 88 }),
  (n) => ({ value: n, k89: 89 }),
  (n) => ({ value: n, k90: 90 }),
  (n) => ({ value: n, k91: 91 }),
  (n) => ({ value: n, k92: 92 }),
  (n) => ({ value: n, k93: 93 }),
  (n) => ({ value: n, k94: 94 }),
  (n) => ({ value: n, k95: 95 }),
  (n) => ({ value: n, k96: 96 }),
  (n) => ({ value: n, k97: 97 }),
  (n) => ({ value: n, k98: 98 }),
  (n) => ({ value: n, k99: 99 }),
];
const counter = new Counter();
const list = [1, 2];
const all = makers.map((make, i) => make(i));
all.push(counter, list, (x: number) => x + counter.value);
console.log(all.reduce((sum, each) => sum + (each.value ?? 0), 0));

// Each change goes through the unknown reference, and each read through the known one.
all[100].value = "text";
console.log(counter.step(1), typeof counter.value);
delete all[100].value;
console.log(counter.step(1), "value" in counter);
Object.defineProperty(all[100], "value", { get: () => 5, set: (v) => console.log("set", v) });
console.log(counter.step(1));
all[100].step = () => -1;
console.log(counter.step(1));
all[101][4] = "far";
for (const item of list) console.log(item);
all[101].length = 0;
console.log(list[0], list.length, all[102]("s"));
Object.setPrototypeOf(all[101], { 0: "inherited" });
console.log(list[0], all[7], JSON.stringify(all[99]));

// A setter on a prototype that is known only as "some object" still runs.
class Base {
  constructor() {
    (this as any).assigned = 1;
  }
}
function Disguised() {}
Object.defineProperty(all[5], "assigned", { set: (value) => console.log("intercepted", value) });
Disguised.prototype = all[5];
console.log(Object.keys(Reflect.construct(Base, [], Disguised)));
