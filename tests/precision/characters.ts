// A character that is only compared is never made a string.
// in countDigits lacks: latin1Strings
// in countDigits lacks: call compareStrings
// A hash of code units stays in integers, though charCodeAt may give NaN.
// in hash has: : i64 = add
function countDigits(text: string, depth: number): number {
  let count = 0;
  for (const character of text) if (character === "0" || character === "1") count++;
  return depth > 0 ? countDigits(text + count, depth - 1) : count;
}

function hash(text: string, depth: number): number {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  return depth > 0 ? hash(text + sum, depth - 1) : sum;
}

console.log(countDigits(process.argv[1], 2), hash(process.argv[1], 2));
export {};
