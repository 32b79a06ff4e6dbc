// Counters, masks and remainders stay integers.
// in mix lacks: f64
// in mix lacks: box
function mix(seed: number, rounds: number): number {
  let hash = seed;
  for (let i = 0; i < 1000; i++) hash = (((hash * 48271) % 2147483647) ^ (i & 0xff)) >>> 1;
  return rounds > 0 ? mix(hash, rounds - 1) : hash;
}
console.log(mix(1, 3));
export {};
