import { InputStream, Reader } from "java:java.io";
import { Fixture } from "java:com.example";
import { RuntimeException } from "java:java.lang";
import { AbstractList, Objects } from "java:java.util";

class Square extends Fixture.Shape {
  readonly side: number;

  constructor(side: number) {
    super("a ");
    this.side = side;
    this.sides = 4;
  }

  override area(): number {
    return this.side ** 2;
  }

  override name(): string {
    return `square ${super.name()}`;
  }

  reveal(): string {
    return this.secret();
  }
}

class Cube extends Square {
  override area(): number {
    return 6 * super.area();
  }
}

const square = new Square(3);
console.log(square.description, "|", square.report(), "|", square.reveal()); // prints: a square shape | square shape 9.0 4 | secret of 4
console.log(new Cube(2).report(), new Cube(1) instanceof Square, square instanceof Fixture.Shape); // prints: square shape 24.0 4 true true
console.log(square.getClass().getSuperclass().getSimpleName(), Square.class.getSimpleName()); // prints: Shape Square

class Range extends AbstractList<number> {
  override get(index: number): number {
    return index * 10;
  }

  override size(): number {
    return 3;
  }
}
console.log(`${new Range()}`, new Range().indexOf(20), [...new Range()]); // prints: [0, 10, 20] 2 [ 0, 10, 20 ]

// Java may construct one itself.
class Greeter extends Fixture.Blank {
  word = "hello";

  override greet(): string {
    return `${this.word} from ${super.greet()}`;
  }
}
const made = Fixture.make(Greeter.class);
console.log(made instanceof Greeter, Fixture.greet(made)); // prints: true hello from blank

class Refusal extends RuntimeException {
  readonly code = 7;
}
console.log(
  Fixture.catching(() => {
    throw new Refusal("no");
  }),
); // prints: Refusal no

const mixin = (base: any) => class extends base {};
try {
  new (mixin(Fixture.Blank))();
} catch (error) {
  console.log(error instanceof TypeError); // prints: true
}

// A method overrides the overloads that it is written for, and what it writes into Java's array gets there.
class Letters extends InputStream {
  #count = 0;

  override read(): number {
    return this.#count < 3 ? 65 + this.#count++ : -1;
  }
}
class Sevens extends InputStream {
  override read(bytes?: any, start?: number): number {
    // Java asks once more when its array is full.
    if (start === bytes.length) return 0;
    bytes[start!] = 7;
    return 1;
  }
}
class Marks extends Reader {
  override read(units?: any, start?: number, _count?: number): number {
    units[start!] = "!";
    return 1;
  }

  override close(): void {}
}
console.log(
  new Letters().readAllBytes().join(),
  new Sevens().readNBytes(2).join(),
  Fixture.firstOf(new Marks()),
); // prints: 65,66,67 7,7 !

// Getting one back from Java is no occasion for microtasks.
void Promise.resolve().then(() => console.log("microtask"));
console.log(Objects.requireNonNull(square) === square); // prints: true
// prints: microtask
