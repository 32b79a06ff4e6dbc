// Under the coarse analysis, a method is still found by its name, and a buffer by where it was made.
// in drive has: #advance#
// in drive has: JsUint16Array
// in drive lacks: JsFloat64Array
// in drive lacks: : f64 = load
function Cursor() {
  this.codes = new Uint16Array(8);
}
Cursor.prototype.step = function advance(depth) {
  return depth > 0 ? this.step(depth - 1) : 0;
};
function drive(cursor, at) {
  return at > 0 ? drive(cursor, at - 1) : cursor.step(at) + cursor.codes[at + 1];
}
for (const name of process.argv) globalThis[name][name] = globalThis[name](name);
console.log(drive(new Proxy(new Cursor(), {}), process.argv.length));
