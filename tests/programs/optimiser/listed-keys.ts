// A key that an object has listed finds its own property, unless something has happened since.
const kind = (value: unknown) =>
  typeof value === "function" ? `function ${value.name}` : String(value);
const parse = () => JSON.parse('{"a":1,"valueOf":2,"toString":3}');

const steady = parse();
console.log(
  Object.keys(steady)
    .sort()
    .filter((key) => steady[key] > 1)
    .map((key) => kind(steady[key])),
);

function deleting(object: any): void {
  for (const key of Object.keys(object)) {
    delete object.valueOf;
    console.log(key, kind(object[key]));
  }
}
deleting(parse());

function extending(object: any): void {
  const keys = Object.keys(object);
  keys.push(["hasOwn", "Property"].join(""));
  console.log(keys.map((key) => kind(object[key])));
  Object.keys(object).forEach((key, index, all) => {
    all[index + 1] = ["constr", "uctor"].join("");
    console.log(kind(object[key]));
  });
}
extending(parse());

function swapping(object: any): void {
  Object.keys(object).forEach((key) => {
    console.log(kind(object[key]));
    object = JSON.parse("{}");
  });
}
swapping(parse());

function ownKeysMethod(lister: { keys(object: object): string[] }, object: any): void {
  for (const key of lister.keys(object)) console.log(kind(object[key]));
}
ownKeysMethod({ keys: () => "isPrototypeOf,a".split(",") }, parse());
export {};
