// An uncaught error is named by its class, and shows its code and its cause.
class AppError extends Error {
  code = "E_APP";
}
console.log("starting");
throw new AppError("boom", { cause: new RangeError("too far") });
