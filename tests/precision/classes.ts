// Temporary vectors are never made, fields are raw, and methods are called directly.
// in distance lacks: = new
// in distance lacks: invoke
// in distance lacks: cache#
// in distance lacks: box
// in total lacks: invoke
// in total lacks: cache#
class Vector {
  readonly x: number;
  readonly y: number;
  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }
  minus(other: Vector): Vector {
    return new Vector(this.x - other.x, this.y - other.y);
  }
  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }
}
function distance(from: Vector, to: Vector, halvings: number): number {
  return halvings === 0 ? to.minus(from).length : distance(from, to, halvings - 1) / 2;
}

abstract class Shape {
  abstract area(): number;
}
class Square extends Shape {
  side = Math.random();
  area(): number {
    return this.side * this.side;
  }
}
class Circle extends Shape {
  radius = Math.random();
  area(): number {
    return Math.PI * this.radius ** 2;
  }
}
function total(shapes: Shape[], copies: number): number {
  let sum = 0;
  for (const shape of shapes) sum += shape.area();
  return copies > 1 ? sum + total(shapes, copies - 1) : sum;
}
console.log(distance(new Vector(Math.random(), 0.5), new Vector(0.5, Math.random()), 2));
console.log(total([new Square(), new Circle()], 2));
export {};
