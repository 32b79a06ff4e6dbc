// Loops, patterns and callbacks allocate nothing and call nothing indirectly.
// in weigh lacks: new JsArray
// in weigh lacks: new JsMapIterator
// in weigh lacks: new IteratorRecord
// in weigh lacks: new JsFunction
// in weigh lacks: invoke
function weigh(weights: Map<string, number>, factors: number[], again: boolean): number {
  let sum = 0;
  for (const [name, weight] of weights) sum += name.length * weight;
  factors.forEach((factor) => (sum *= factor));
  return again ? weigh(weights, factors, false) + sum : sum;
}
console.log(weigh(new Map([["a", Math.random()]]), [2, 3], true));
export {};
