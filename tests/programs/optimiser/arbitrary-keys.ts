// A walk by arbitrary keys can reach and replace built-ins, so the library cannot be followed.
function setPath(root: any, path: string, value: unknown): void {
  const keys = path.split(".");
  let at = root;
  for (const key of keys.slice(0, -1)) at = at[key] ??= {};
  at[keys.at(-1)!] = value;
}
const getPath = (root: any, path: string) => path.split(".").reduce((at, key) => at?.[key], root);

class Point {
  x: number;
  y: number;
  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }
  get length(): number {
    return Math.hypot(this.x, this.y);
  }
}
function fibonacci(n: number): number {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

const settings = { origin: new Point(3, 4), list: [3, 1, 2] };
setPath(settings, "origin.x", 0.5);
setPath(settings, "deep.er.still", fibonacci(15));
console.log(settings, settings.origin.length);
const reverse = getPath(settings, "list.reverse");
const sort = getPath(settings, "list.sort");
setPath(settings, "list.constructor.prototype.sort", reverse);
console.log(settings.list.sort().join());
setPath(settings, "list.constructor.prototype.sort", sort);
console.log(settings.list.sort().join());

function* count(to: number) {
  for (let i = 0; i < to; i++) yield new Point(i, i);
}
for (const { x } of count(2))
  console.log(x, await Promise.resolve(settings.origin instanceof Point));
try {
  throw settings.origin;
} catch (caught) {
  setPath(caught, "y", "changed");
}
console.log(settings.origin.y + 1, fibonacci("3" as never));

class Holder {
  accessor action = () => 5;
  accessor target = settings;
}
new Holder().target.list = [9];
console.log(new Holder().action(), settings.list);
