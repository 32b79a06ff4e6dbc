function first(value: number): number {
  value++;
  return arguments[0];
}
console.log(first(1));
// error at aliased-arguments.cts:1:1: `arguments` and the parameters change together
