// What a shape remembers from one object must be right for the next one.
const describe = (object: object) => JSON.stringify(Object.getOwnPropertyDescriptors(object));

function someArguments(): object {
  return (function (_first: number) {
    return arguments;
  })(1);
}

const makers: (() => any)[] = [
  () => ({ count: 1, ratio: 0.5, name: "a" }),
  () => ({
    get size() {
      return 1;
    },
    [Symbol.iterator]: 2,
  }),
  () => [1, 2],
  () => ({ 0: "x", tail: true }),
  () => Object.assign(() => 1, { tag: 1 }),

  () => ({}),
  () => new String("ab"),
  someArguments,
];
for (let round = 0; round < 3; round++) {
  for (const make of makers) {
    const frozen = Object.freeze(make());
    const accepted = Reflect.set(frozen, "count", 2) || Reflect.set(frozen, "0", 2);
    console.log(Object.isFrozen(frozen), Object.isFrozen(make()), accepted, describe(frozen));
  }
}

for (const skipped of ["a", 'quo"te', "日本", "none"]) {
  const record = { a: 1, 'quo"te': [{}], 日本: "é", "\ud800": null, 2: 2 };
  console.log(JSON.stringify(record, (key, value) => (key === skipped ? undefined : value)));
  console.log(JSON.stringify(record, ["日本", "a"], 1));
}

for (let round = 0; round < 2; round++) {
  const changing: any = {
    first: {
      toJSON() {
        delete changing.second;
        changing.added = 1;
        return round;
      },
    },
    second: 2,
    third: 3,
  };
  console.log(JSON.stringify(changing));
}

const point = (x: number): Record<string, number> => ({ x, y: x / 2, z: -x });
for (const outer in point(1)) {
  const inner = point(3);
  for (const key of Object.keys(inner).reverse()) console.log(outer, key, inner[key]);
}

const marker = Symbol("marker");
for (let round = 0; round < 2; round++) {
  console.log(
    Object.keys({ a: 1, [marker]: 2 }),
    Object.assign({}, { a: 1, [marker]: 2 }, point(2)),
  );
}
