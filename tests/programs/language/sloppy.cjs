// What a file that is neither a module nor strict does differently.
function receiver() {
  return this;
}
function strictReceiver() {
  "use strict";
  return this;
}
console.log(receiver() === globalThis, receiver.call(1), strictReceiver.call(1), this);
implicit = 1;
console.log(globalThis.implicit, delete implicit, typeof implicit, delete receiver);
const frozen = Object.freeze({ a: 1 });
frozen.a = 2;
console.log(
  frozen.a,
  delete frozen.a,
  (function own() {
    own = 1;
    return typeof own;
  })(),
);

console.log(typeof inBlock);
{
  console.log(inBlock());
  function inBlock() {
    return "hoisted";
  }
}
console.log(inBlock());
{
  let clashing = 1;
  {
    function clashing() {}
  }
}
console.log(typeof clashing);

function count(first) {
  return [first, arguments.length, arguments[1], arguments.callee === count];
}
console.log(count("a", "b"));
class Strict {
  static write() {
    frozen.a = 3;
  }
}
try {
  Strict.write();
} catch (error) {
  console.log(error.name);
}

Promise.resolve().then(() => console.log("microtask"));
process.nextTick(() => console.log("tick"));

console.log(
  Function("return this")() === globalThis,
  new Function("return this;")() === globalThis,
);
console.log(Object.isExtensible(Object.getOwnPropertyDescriptor(Function.prototype, "caller").get));
