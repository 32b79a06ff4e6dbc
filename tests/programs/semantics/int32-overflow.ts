// Integer-looking locals must grow past 2^31, and keep negative zero.
function totalBytes(files: number): number {
  let total = 0;
  for (let i = 1; i <= files; i++) total += i * 70001;
  return total;
}
function stepsUpTo(end: number): number {
  let steps = 0;
  for (let at = 2147483645; at < end && steps < 100; at++) steps++;
  return steps;
}
function rem(a: number, b: number): number {
  return a % b;
}
let ticket = 2147483646;
for (let i = 0; i < 12; i++) ticket++;
console.log(totalBytes(3000), stepsUpTo(2147483652), ticket);
console.log(1 / rem(-9, 3), rem(5, 0));
export {};
