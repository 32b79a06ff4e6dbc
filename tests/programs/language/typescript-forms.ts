// Enums, namespaces, parameter properties, and the declarations that leave nothing behind.
console.log(typeof Late, (() => Fixed.Both)());
enum Late {
  First,
}
enum Mixed {
  Zero,
  Negative = -1,
  Half = 0.5,
  Text = "t",
  Joined = Text + "x",
  Length = "abc".length,
  Next = Length + 1,
  "odd name" = 9,
}
enum Mixed {
  Merged = Next * 2,
}
const enum Fixed {
  One = 1,
  Two = One << 1,
  Both = One | Two,
  Name = "name",
}
declare const enum Ambient {
  Value = 7,
}
console.log(Late, Mixed, Fixed["Two"], Fixed.Name.toUpperCase(), Ambient.Value);
function local(n: number) {
  enum Each {
    Value = n,
    Twice = Value * 2,
  }
  return Each;
}
console.log(local(1), local(1) === local(1));

namespace Shapes {
  export let count = 0;
  export let unset: number;
  export const {
    sides,
    corners: [corner],
  } = { sides: 4, corners: [1] };
  const hidden = "hidden";
  export function add() {
    return ++count + hidden;
  }
  export const receiver = function (this: unknown) {
    return this === Shapes;
  };
  export class Square {
    size = sides;
  }
  export enum Kind {
    Round,
  }
  export namespace Deep.Deeper {
    export const level = count + 2;
  }
  export interface OnlyType {}
  export namespace OnlyTypes {
    export type Name = string;
  }
}
namespace Shapes {
  export const again = add() + new Square().size + Shapes.Kind.Round + corner + receiver();
  export enum Kind {
    Flat = Round + 1,
  }
  export namespace Deep.Deeper {
    export const more = level + 1;
  }
  export import Alias = Deep.Deeper;
}
Shapes.count = 10;
import Deeper = Shapes.Deep.Deeper;
import Unused = Shapes.OnlyTypes.Name;
console.log(Shapes.add(), Deeper.more, Shapes);

function helper(): string;
function helper(value?: Unused) {
  return helper.prefix + value;
}
namespace helper {
  export const prefix = "merged ";
}
class Point {
  static origin = 0;
}
namespace Point {
  export const unit = Point.origin + 1;
}
console.log(helper(), Point);

abstract class Animal<T> {
  declare kind: string;
  abstract sound: string;
  abstract speak(): T;
  optional?: number;
  [key: string]: unknown;
  constructor(
    public name: string,
    protected readonly legs = 4,
    other?: number,
  ) {}
}
class Bird extends Animal<string> implements Iterable<number> {
  // With an accessor here the answers are those of TypeScript's output. Node cannot merge namespaces.
  accessor mood = "calm";
  sound = "tweet";
  constructor(wings: number);
  constructor(private wings: number) {
    const name = "bird";
    super(name, 2);
    console.log(this.wings);
  }
  speak(): string;
  speak() {
    return this.sound satisfies string;
  }
  *[Symbol.iterator]() {}
}
declare const ambient: number;
declare function erased(): void;
declare namespace Nowhere {
  const value: number;
}
const identity = (<T>(value: T) => value)<string>;
console.log(new Bird(2), typeof ambient, typeof erased, typeof Nowhere, identity("x")!, <number>1);
