import { Fixture } from "java:com.example";
import { RuntimeException } from "java:java.lang";
import { AbstractList } from "java:java.util";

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
