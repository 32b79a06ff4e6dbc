// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Calling, binding and instanceof; the error constructors.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

function report(...parameters) {
  return `${this?.id}(${parameters.join()})`;
}
const self = { id: "self" };
console.log(
  report.call(),
  report.call(self, 1),
  report.call(self, 1, 2, 3),
  report.call(self, 1, 2, 3, 4, 5, 6),
);
console.log(
  report.apply(self),
  report.apply(self, { length: 2, 0: "a" }),
  Reflect.apply(report, self, [1]),
);
const { method } = {
  method(a, b, c) {
    return [this.id, a, b, c, arguments.length].join();
  },
};
const bound = method.bind(self);
console.log(
  bound(),
  bound(1),
  bound(1, 2),
  bound(1, 2, 3, 4),
  method.bind(self, 1).bind(null, 2)(3),
);
console.log(
  bound.name,
  bound.length,
  bound.bind(null, 1, 2, 3, 4).length,
  Reflect.ownKeys(bound).join(),
  String(bound),
  String(Array.prototype.map),
);
class Point {
  constructor(x, y) {
    this.text = `${new.target.name} ${x} ${y}`;
  }
}
class Other {}
const OnAxis = Point.bind(null, 0);
console.log(
  new OnAxis(5).text,
  new Point() instanceof OnAxis,
  Reflect.construct(OnAxis, [1], Other).text,
);
console.log(
  2 instanceof { [Symbol.hasInstance]: (n) => n % 2 === 0 },
  Object.create(null) instanceof Object,
);
attempt("not object", () => self instanceof 1);
attempt("not callable", () => self instanceof self);
attempt("no prototype", () => self instanceof method);
attempt("list", () => report.apply(self, 1));
attempt("bind", () => Function.prototype.bind.call(1));
attempt("caller", () => report.caller);

const header = (error) => error.stack.split("\n")[0];
for (const Kind of [
  Error,
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
]) {
  const error = Kind(12, { cause: "why" });
  console.log(
    header(error),
    error.cause,
    Reflect.ownKeys(error).join(),
    String(new Kind()),
    error instanceof Error,
    Kind.length,
  );
}
const aggregate = new AggregateError(new Set([1, 2]), "many");
const suppressed = new SuppressedError("new", "old");
console.log(
  header(aggregate),
  aggregate.errors.join(),
  header(suppressed),
  Reflect.ownKeys(suppressed).join(),
);
class ParseError extends SyntaxError {
  name = "ParseError";
}
console.log(
  header(new ParseError("bad")),
  Error.isError(new ParseError()),
  Error.isError(Object.create(Error.prototype)),
);
const plain = { name: "Plain", message: "text" };
Error.captureStackTrace(plain);
console.log(
  header(plain),
  Object.keys(plain).join(),
  Error.prototype.toString.call({ name: "", message: "only" }),
);
