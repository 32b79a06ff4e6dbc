// Recursive walks over data of unknown keys leave the rest of the program its facts.
// in scale lacks: cache#
// in scale lacks: = new
// in scale lacks: invoke
// the program lacks: regexp
function clone(value: any): any {
  if (typeof value !== "object" || value === null) return value;
  const copy: any = Array.isArray(value) ? [] : {};
  for (const key of Object.keys(value)) copy[key] = clone(value[key]);
  return copy;
}
function equal(a: any, b: any): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equal(a[key], b[key]));
}
const isRecord = (value: any) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
function merge(target: any, source: any): any {
  for (const key of Object.keys(source)) {
    if (isRecord(source[key]) && isRecord(target[key])) merge(target[key], source[key]);
    else target[key] = source[key];
  }
  return target;
}
const lookUp = (root: any, path: string) => path.split(".").reduce((at, key) => at?.[key], root);

class Size {
  width: number;
  constructor(width: number) {
    this.width = width;
  }
}
function scale(size: Size, times: number): number {
  return times === 0 ? Math.floor(new Size(size.width * 2).width) : scale(size, times - 1) + 1;
}
const data = JSON.parse(process.argv[2] ?? "{}");
console.log(equal(data, clone(data)), JSON.stringify(merge(clone(data), data)));
console.log(typeof lookUp(data, process.argv[3] ?? ""), scale(new Size(Math.random()), 2));
export {};
