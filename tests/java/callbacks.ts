import { Fixture } from "java:com.example";
import { Comparable, IllegalArgumentException, Runnable } from "java:java.lang";
import { ArrayList, Comparator, List, TreeSet } from "java:java.util";
import { Function } from "java:java.util.function";

const words = new ArrayList<string>(["pear", "fig", "banana"]);
words.sort((a, b) => a.length - b.length);
console.log(
  `${words}`,
  words
    .stream()
    .map((word) => word.length)
    .toList()
    .toString(),
); // prints: [fig, pear, banana] [3, 4, 6]
words.sort(Comparator.comparingInt<string>((word) => word.length).reversed());
console.log(`${words}`); // prints: [banana, pear, fig]

// Results are inferred from a closure, and from Java's own function.
const longest: number = words
  .stream()
  .map((word) => word.length)
  .findFirst()
  .get();
const same: string = words.stream().map(Function.identity<string>()).findFirst().get();
console.log(longest, same); // prints: 6 banana

List.of("a built-in").forEach(console.log); // prints: a built-in

// A listener is the same one when it is removed, and has the default methods that it lacks.
const fixture = new Fixture();
const heard: string[] = [];
const closure = (what: string) => void heard.push(`closure ${what}`);
fixture.add(closure);
fixture.add({ changed: (what) => void heard.push(`object ${what}`), label: () => "own label" });
console.log(fixture.fire("one"), fixture.remove(closure), fixture.fire("two")); // prints: [default label, own label] true [own label]
console.log(heard.join()); // prints: closure one,object one,object two

class Version implements Comparable<Version> {
  readonly number: number;

  constructor(number: number) {
    this.number = number;
  }

  compareTo(other: Version): number {
    return this.number - other.number;
  }
}
const versions = new TreeSet<Version>();
const oldest = new Version(1);
for (const version of [new Version(3), oldest, new Version(2)]) versions.add(version);
console.log(versions.first() === oldest, oldest instanceof Comparable, oldest instanceof Runnable); // prints: true true false

// Exceptions cross in both directions, and come back as they were.
console.log(
  Fixture.catching(() => {
    throw new RangeError("mine");
  }),
); // prints: ScriptException RangeError: mine
console.log(
  Fixture.catching(() => {
    throw new IllegalArgumentException("Java's");
  }),
); // prints: IllegalArgumentException Java's
const token = { thrown: true };
try {
  words.forEach(() => {
    throw token;
  });
} catch (error) {
  console.log(error === token); // prints: true
}
try {
  words.sort(() => "wrong" as unknown as number);
} catch (error) {
  console.log(String(error)); // prints: TypeError: compare must return int, not string
}

// A callback does not run the microtasks of the code that is still under way.
void Promise.resolve().then(() => console.log("microtask"));
console.log(Fixture.supply(() => "supplied")); // prints: supplied
// prints: microtask
