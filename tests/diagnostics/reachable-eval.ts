function load(text: string): unknown {
  return eval(text);
}
console.log(load("1"));
// error at reachable-eval.ts:2:10: eval
