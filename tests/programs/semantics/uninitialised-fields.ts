// Fields read before they are set, redeclared fields and objects asserted first and filled later.
abstract class Widget {
  summary: string;
  constructor() {
    this.summary = this.describe();
    this.setup();
  }
  abstract describe(): string;
  abstract setup(): void;
}
class Slider extends Widget {
  max: number = 10;
  wiped!: number;
  declare kept: number;
  describe(): string {
    return `max=${this.max} next=${this.max + 1} own=${"max" in this}`;
  }
  setup(): void {
    this.wiped = 1;
    this.kept = 2;
    this.max = 99;
  }
}
const slider = new Slider();
console.log(slider.summary, slider.max, slider.wiped, slider.kept, Object.keys(slider).join());

class Early {
  a: number = this.readB();
  b: number = 5;
  ready!: boolean;
  readB(): number {
    return this.b;
  }
}
console.log(new Early().a, new Early().ready, JSON.stringify(new Early()));

interface Options {
  width: number;
  label: string;
  nested: { deep: boolean };
}
const options = {} as Options;
console.log(options.width, "width" in options, JSON.stringify(options));
options.label = "late";
options.width = 3;
console.log(Object.keys(options).join());
try {
  options.nested.deep = true;
} catch (e) {
  console.log((e as Error).name);
}

const bare: Early = Object.create(Early.prototype);
console.log(bare instanceof Early, bare.readB(), Object.keys(bare).length);
let total!: number;
console.log(total, (total += 1));
console.log(hoisted());
var limit: number = 3;
function hoisted(): number {
  return limit;
}
