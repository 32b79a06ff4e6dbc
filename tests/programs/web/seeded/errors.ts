// These are here because cloning errors beside the other tests' values would coarsen their analysis.

const failure = structuredClone(Object.assign(new TypeError("bad", { cause: [1] }), { extra: 1 }));
console.log(failure instanceof TypeError, failure.message, failure.cause, failure.extra);
const exception = structuredClone(new DOMException("gone", "NotFoundError"));
console.log(
  `${exception}`,
  exception.code === DOMException.NOT_FOUND_ERR,
  exception instanceof Error,
);
console.log(exception.stack.split("\n")[0], structuredClone(new URIError("u")).name);
