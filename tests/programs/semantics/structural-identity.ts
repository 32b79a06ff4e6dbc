// One object seen through several structural types keeps its identity, hidden keys and key order.
interface HasX {
  x: number;
}
interface Point {
  x: number;
  y: number;
}
class Vec {
  y = 2;
  x = 1;
  z = 3;
}
function shift(p: HasX): HasX {
  p.x += 10;
  return p;
}
let reads = 0;
const shapes: Point[] = [
  { x: 1, y: 2 },
  { y: 2, x: 1 },
  new Vec(),
  Object.assign([7], { x: 1, y: 2 }),
  Object.assign(() => 0, { y: 2, x: 1 }),
  Object.create({ x: 1, y: 2 }),
  {
    get x() {
      return ++reads;
    },
    set x(v) {
      reads = v;
    },
    y: 2,
  },
];
const seen = new Set<object>(shapes);
for (const shape of shapes) {
  const view = shift(shape);
  console.log(
    view === shape,
    seen.has(view),
    shape.x,
    typeof shape,
    Object.keys(view).join(),
    JSON.stringify({ ...view }),
  );
}

function swap(a: Point, b: Point): number {
  a.x = 1;
  b.x = 2;
  return a.x;
}
console.log(swap(shapes[0], shapes[1]), swap(shapes[0], shapes[0]));
const sized: { length: number }[] = [
  "four",
  [1],
  (a: 0, b: 0) => a + b,
  new Uint8Array(3),
  { length: -1.5 },
];
console.log(sized.map((s) => s.length).join());

interface Patch {
  name?: string;
  size?: number;
}
const patches: Patch[] = [{}, { name: undefined }, { size: 1, name: "n" }];
for (const patch of patches) {
  const merged = { name: "default", ...patch };
  const { name = "fallback" } = patch;
  console.log("name" in patch, merged.name, name, Object.keys(merged).join());
}

const table: Record<string, number> = {
  b: 1,
  10: 1,
  a: 1,
  2: 1,
  "-1": 1,
  "01": 1,
  4294967295: 1,
  4294967294: 1,
};
delete table.b;
table.b = 2;
table.a = 2;
console.log(Object.keys(table).join());
