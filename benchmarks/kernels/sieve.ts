// Strided stores into an ordinary array of booleans: the sieve of Eratosthenes.
function countPrimes(limit: number): number {
  const composite = Array<boolean>(limit + 1).fill(false);
  let count = 0;
  for (let n = 2; n <= limit; n++) {
    if (composite[n]) continue;
    count++;
    for (let multiple = n + n; multiple <= limit; multiple += n) composite[multiple] = true;
  }
  return count;
}

const ROUNDS = 5000;
let checksum = 0;
for (let round = 0; round < ROUNDS; round++) checksum += countPrimes(50_000 + round);
console.log(checksum);
