// Assertions, non-null marks and any convert nothing: the run-time value decides each operation.
function add(a: number, b: number): number {
  return a + b;
}
function describe(flag: boolean): string {
  return `${flag === true}/${!!flag}/${typeof flag}`;
}
const loose: any[] = ["4", null, undefined, true, [2], { valueOf: () => 10 }, 1.5];
for (const value of loose) {
  const n: number = value;
  console.log(add(n, 1), n * 2, n > 1, n === 4, describe(value));
}
console.log(add(2n as unknown as number, 3n as unknown as number));
try {
  add(2n as unknown as number, 1);
} catch (e) {
  console.log((e as Error).name);
}

const ages = new Map<string, number>();
const age: number = ages.get("nobody")!;
console.log(age, age + 1, [age].join().length, Math.max(age, 0));

class Cat {
  lives = 9;
  speak(): string {
    return "meow";
  }
}
class Robot {
  model = "R2";
  lives = "unlimited";
  speak(): string {
    return `beep ${this.model}`;
  }
}
function visit(cat: Cat): string {
  return `${cat.speak()} ${cat.lives + 1} ${cat instanceof Cat}`;
}
console.log(visit(new Cat()), "|", visit(new Robot() as unknown as Cat));

type Light = "red" | "green";
function next(light: Light): string {
  switch (light) {
    case "red":
      return "green";
    case "green":
      return "red";
  }
}
console.log(next("red"), next("blue" as Light));
function isText(x: unknown): x is string {
  return x !== null;
}
const mystery: unknown = 42;
if (isText(mystery)) console.log(mystery.length, mystery + mystery);
const notCallable = 5 as unknown as () => void;
try {
  notCallable();
} catch (e) {
  console.log((e as Error).name);
}
