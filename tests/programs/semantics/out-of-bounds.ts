// Reads past the end give undefined although the type says number, string or object.
const numbers: number[] = [1, 2, 3];
const past: number = numbers[3];
console.log(
  past,
  typeof past,
  past + 1,
  past | 0,
  past === undefined,
  past < 1,
  past >= 1,
  `${past}`,
);
console.log(numbers[-1], numbers[1.5], numbers[-0], numbers[NaN], numbers[2 ** 32]);

function identity(n: number): number {
  return n;
}
const box = { value: 0.5 };
box.value = identity(numbers[9]);
console.log(box.value, JSON.stringify(box), box.value ?? "fallback");
numbers.push(numbers[7]);
console.log(numbers.length, numbers.join("|"), numbers.includes(NaN), numbers.indexOf(past));

let sum = 0;
const doubles = new Float64Array([0.5, 1.5]);
for (let i = 0; i <= doubles.length; i++) sum += doubles[i];
doubles[2] = 9;
console.log(sum, doubles[2], doubles.length);
doubles[0] = past;
console.log(doubles[0], Int32Array.of(past)[0]);

const word = "abc";
const letter: string = word[3];
console.log(letter + "!", word.charAt(3) === "", word.charCodeAt(3));
const [first, second]: string[] = "solo".split(",");
console.log(first, second);

const counts: Record<string, number> = {};
counts["a"]++;
counts["b"] ||= 4;
console.log(counts["a"], counts["b"], typeof counts["constructor"]);
const grid: number[][] = [[1]];
try {
  console.log(grid[1][0]);
} catch (e) {
  console.log(e instanceof TypeError);
}
numbers[-1] = 7;
console.log(numbers.length, Object.keys(numbers).join());
