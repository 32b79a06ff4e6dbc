// Calls through an interface, at a site that sees five classes in a shuffled order.
interface Shape {
  area(scale: number): number;
}

class Square implements Shape {
  private readonly side: number;
  constructor(side: number) {
    this.side = side;
  }
  area(scale: number): number {
    return this.side * this.side * scale;
  }
}

class Circle implements Shape {
  private readonly radius: number;
  constructor(radius: number) {
    this.radius = radius;
  }
  area(scale: number): number {
    return Math.PI * this.radius * this.radius * scale;
  }
}

class Rectangle implements Shape {
  private readonly width: number;
  private readonly height: number;
  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }
  area(scale: number): number {
    return this.width * this.height * scale;
  }
}

class Triangle implements Shape {
  private readonly base: number;
  private readonly height: number;
  constructor(base: number, height: number) {
    this.base = base;
    this.height = height;
  }
  area(scale: number): number {
    return 0.5 * this.base * this.height * scale;
  }
}

class Frame implements Shape {
  private readonly outer: Shape;
  private readonly hole: Shape;
  constructor(outer: Shape, hole: Shape) {
    this.outer = outer;
    this.hole = hole;
  }
  area(scale: number): number {
    return this.outer.area(scale) - this.hole.area(scale / 4);
  }
}

let seed = 1;
function random(bound: number): number {
  seed = (seed * 75 + 74) % 65_537;
  return seed % bound;
}

function makeShape(): Shape {
  const size = 1 + random(100) / 10;
  switch (random(5)) {
    case 0:
      return new Square(size);
    case 1:
      return new Circle(size);
    case 2:
      return new Rectangle(size, size + 1);
    case 3:
      return new Triangle(size, size + 2);
    default:
      return new Frame(makeShape(), makeShape());
  }
}

const ROUNDS = 100_000;
const shapes: Shape[] = [];
for (let i = 0; i < 1000; i++) shapes.push(makeShape());
let total = 0;
for (let round = 0; round < ROUNDS; round++) {
  const scale = 1 + round / ROUNDS;
  for (const shape of shapes) total += shape.area(scale);
}
console.log(Math.round(total));
