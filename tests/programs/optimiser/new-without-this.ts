// A function that has no `this` is still a constructor.

function plain() {}
function gives(value) {
  return value;
}
function counts(...all) {
  return [arguments.length, all.at(-1)];
}
function Point() {
  this.x = 1;
}
class Heir extends plain {
  y = 2;
}

console.log(new plain() instanceof plain, new gives(3) instanceof gives, new gives([4]));
console.log(new counts(1, 2, 3, 4, 5, 6), new Heir(), Reflect.construct(plain, [], Point));
for (const maker of [Point, plain]) console.log(new maker());

function replaces() {
  replaces.prototype = {};
}
const before = replaces.prototype;
console.log(Object.getPrototypeOf(new replaces()) === before);
