// Node itself takes minutes over some of these at 2^32, so those use a shorter array.
function sparse(length) {
  const array = [];
  array[5] = "a";
  array[7] = NaN;
  array[length - 9] = { toString: () => ((array[length - 4] = "late"), "object") };
  array[length - 3] = "a";
  array[length - 2] = "z";
  array.length = length;
  return array;
}

const vast = sparse(2 ** 32 - 2);
console.log(vast.includes("z"), vast.includes("y"), vast.includes(NaN), vast.includes(NaN, 8));
console.log(vast.includes(undefined), vast.includes("a", 6), vast.includes("a", -2));
const joined = vast.concat("end");
console.log(joined.length, Object.keys(joined), joined.at(-1));
try {
  vast.concat([1, 2, 3]);
} catch (error) {
  console.log(error.name);
}

const long = sparse(2 ** 25 + 100);
console.log(long.indexOf("z"), long.indexOf("a", 6), long.indexOf(NaN), long.indexOf(undefined));
console.log(long.lastIndexOf("a"), long.lastIndexOf("a", -4), long.lastIndexOf("y"));
console.log(Object.keys(long.slice(6, -2)), Object.keys([0].concat(long)));
console.log(long.join(""));
const text = sparse(2 ** 25 + 100).join("-");
console.log(text.length, text.slice(0, 14), text.slice(-24));
try {
  long.join("-".repeat(1000));
} catch (error) {
  console.log(error.name, error.message);
}

let nested = [];
for (let depth = 0; depth < 12_000; depth++) nested = [nested];
for (const array of [new Array(2 ** 30), nested]) {
  try {
    console.log(array.join("ab").length);
  } catch (error) {
    console.log(`${error}`);
  }
}
