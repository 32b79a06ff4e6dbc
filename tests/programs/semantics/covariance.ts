// Covariant arrays and properties, bivariant methods and stale narrowing let values of other types in.
const ints: number[] = [1, 2, 3];
const mixed: (number | string)[] = ints;
mixed.push("4");
mixed[0] = "one";
console.log(
  ints.reduce((a, b) => a + b),
  ints.map((n) => n * 2).join(),
  mixed === ints,
);

class Animal {
  name = "animal";
}
class Dog extends Animal {
  tricks = 2;
  bark(): string {
    return "woof";
  }
}
const dogs: Dog[] = [new Dog()];
const animals: Animal[] = dogs;
animals.push(new Animal());
for (const dog of dogs) {
  try {
    console.log(dog.tricks + 1, dog.bark());
  } catch (e) {
    console.log((e as Error).name, dog.tricks);
  }
}

const exact: { value: number } = { value: 1 };
const wide: { value: number | null | string } = exact;
wide.value = null;
console.log(exact.value, exact.value + 1);
wide.value = "7";
console.log(exact.value + 1, exact.value - 1);

interface Sink {
  take(x: number | string): string;
}
const numeric = {
  take(x: number): string {
    return `${x + 1}`;
  },
};
const sink: Sink = numeric;
console.log(sink.take(1), sink.take("1"));

const pair: [number, number] = [1, 2];
pair.pop();
console.log(pair.length, pair[1]);

let current: string | number = "text";
function change(): void {
  current = 12;
}
change();
console.log(current.length, current + 1);
const callback: () => void = () => 99;
console.log(callback());
