// What for-in finds when the prototypes of its object change.
const kind = (value: unknown) => (typeof value === "function" ? `function ${value.name}` : value);

function deletesFromPrototype(): void {
  const parent = JSON.parse('{"toString":1}');
  const object = Object.create(parent);
  for (const key in object) {
    delete parent[key];
    console.log(key, kind(object[key]));
  }
}
deletesFromPrototype();

function replacesPrototype(): void {
  const object = Object.create(JSON.parse('{"hasOwnProperty":1}'));
  for (const key in object) {
    Object.setPrototypeOf(object, {});
    console.log(key, kind(object[key]));
  }
}
replacesPrototype();

function uncoversMethod(): void {
  class Shape {
    area() {}
  }
  const parent = { __proto__: null, area: 1 };
  const object = { __proto__: parent, 0: 2 };
  for (const key in object) {
    if (key === "area") Object.setPrototypeOf(object, Shape.prototype);
    console.log(key, kind(object[key]));
  }
}
uncoversMethod();
