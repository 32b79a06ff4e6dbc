import { attempt } from "./attempt.ts";
import {
  Box,
  box_area,
  C,
  friend_name_length,
  make_box,
  midpoint,
  origin,
  Person,
  person_named,
  Point,
  shift,
  sum_x,
} from "./shapes.ts";

console.log(midpoint({ x: 0, y: 1 }, new Point({ x: 4 }))); // prints: { x: 2, y: 0.5 }
const literal: Point = { x: 1, y: 2 };
const instance = new Point(literal);
shift(literal, 10);
shift(instance, 20);
console.log(literal, instance, instance instanceof Point); // prints: { x: 11, y: 12 } { x: 21, y: 22 } true
console.log(sum_x([literal, instance], 2), C.sizeOf(Point)); // prints: 32 16
attempt(() => sum_x([literal], 2)); // prints: TypeError: argument points of sum_x has room for 1, but `count` is 2
attempt(() => shift({ x: 1 } as Point, 1)); // prints: TypeError: Point.y is missing
attempt(() => shift(new Box() as any, 1));
// prints: TypeError: argument point of shift must be a pointer to Point, not a pointer to Box
attempt(() => (origin()!.x = 1)); // prints: TypeError: the Point is const

const box = make_box(3);
console.log(box.corners[1], box.label, box.id); // prints: { x: 3, y: 3 } box 1152921504606846976n
console.log(box.depth, box.is_open, box_area(box)); // prints: 5 true 9
const inPlace = new Box(box);
inPlace.corners[0].x = 1;
inPlace.depth = 7;
inPlace.label = "seven77";
console.log(box_area(inPlace), inPlace.depth, inPlace.is_open, inPlace.label); // prints: 6 7 true seven77
attempt(() => (inPlace.depth = 8));
// prints: TypeError: Box.depth (unsigned int) must be an integer from 0 to 7, not 8
attempt(() => (inPlace.label = "eight888"));
// prints: TypeError: Box.label (char[8]) has room for 7 bytes, and the text has 8

{
  using points = C.alloc(Point, 2);
  points.set({ x: 5, y: 0 });
  points.get(1).x = 6;
  console.log(sum_x(points, 2)); // prints: 11
}

// Only the structs keep these strings, and the friend, alive.
const ada = person_named(["A", "da"].join(""));
ada.friend = new Person({ name: "Charles".repeat(2) });
for (let i = 0; i < 20_000; i++) new Uint8Array(8 + (i % 64)).fill(0xff);
console.log(ada.name, ada.born.year, ada.friend!.friend, friend_name_length(ada)); // prints: Ada 1815 null 14
ada.real = 1;
console.log(ada.bits.toString(16)); // prints: 3f800000
attempt(() => friend_name_length({ name: "", friend: ada, born: { year: 0 } } as any));
// prints: TypeError: argument person of friend_name_length must be what `new Person()` makes, not an object
