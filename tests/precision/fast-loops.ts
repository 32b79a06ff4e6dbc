// An index that nothing bounds is guessed to be an integer, and tested once, at the loop's gate.
// in stride has: is_integer
// in stride has: : i64 = add
// Fractions get no such copy.
// in decay lacks: is_integer
function stride(table: Uint8Array, start: number, depth: number): number {
  let bits = 0;
  for (let at = start; table[at] > 0; at += 3) bits ^= table[at + 1];
  return depth > 0 ? stride(table, start * 1.5, depth - 1) : bits;
}

function decay(table: Uint8Array, start: number, depth: number): number {
  let bits = 0;
  for (let at = start; at > 1; at *= 0.9) bits ^= table[at | 0];
  return depth > 0 ? decay(table, start * 1.5, depth - 1) : bits;
}

const table = new Uint8Array(process.argv.length);
console.log(stride(table, 2, 3), decay(table, 2, 3));
export {};
