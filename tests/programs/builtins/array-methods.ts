// @ts-nocheck: built-ins are given wrong arguments on purpose.
// Array's methods on dense arrays, arrays with holes and array-likes.

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
}

const holey = () => Object.assign(new Array(6), { 0: 3, 2: 1, 3: undefined, 5: 2 });
const subjects = {
  dense: () => [3, 1, NaN, [4, [5]], 2],
  holey,
  like: () => ({ length: 4, 0: "b", 1: "a", 3: "c" }),
};
const isSmall = (item) => item < 3;
const pair = (total, item, index) => `${total}(${item}@${index})`;
const calls = [
  ["at", -1],
  ["concat", [7], 8],
  ["copyWithin", 1, 0, 3],
  ["fill", 0, 1, -1],
  ["find", isSmall],
  ["findIndex", isSmall],
  ["findLast", isSmall],
  ["findLastIndex", isSmall],
  ["lastIndexOf", 1, -2],
  ["pop"],
  ["push"],
  ["push", 8],
  ["push", 8, 9],
  ["reverse"],
  ["shift"],
  ["unshift", 8, 9],
  ["slice", 1, -1],
  ["sort"],
  ["splice", 1],
  ["splice", 1, 2, 7],
  ["splice", -2, 1, 7, 8, 9],
  ["includes", NaN],
  ["includes", undefined],
  ["indexOf", undefined],
  ["join", "-"],
  ["filter", isSmall],
  ["flat"],
  ["flat", Infinity],
  ["flatMap", (item, index) => [index, [item]]],
  ["map", (item, index) => index],
  ["every", isSmall],
  ["some", isSmall],
  ["reduce", pair],
  ["reduceRight", pair, ""],
  ["toReversed"],
  ["toSorted"],
  ["toSpliced", 1, 2, 7],
  ["with", -1, 7],
];
function show(value) {
  if (typeof value !== "object") return String(value);
  const item = (index) => (index in value ? show(value[index]) : "_");
  return `[${Array.from({ length: value.length }, (_, index) => item(index)).join(" ")}]`;
}
for (const [method, ...parameters] of calls) {
  const outcomes = Object.values(subjects).map((make) => {
    const subject = make();
    return `${show(Array.prototype[method].apply(subject, parameters))} ${show(subject)}`;
  });
  console.log(method, outcomes.join(" | "));
}

console.log(
  show(Array(2)),
  show(Array("2")),
  show(new Array(1, 2)),
  show(Array.of(2)),
  show(Array.from("a😀")),
);
console.log(
  show(Array.from(new Set([1, 2]), (item, index) => item * 10 + index)),
  show([...holey().entries()]),
);
const cyclic = [1];
cyclic.push([2, cyclic], null);
console.log(String(cyclic), [{ toLocaleString: () => "local" }, null].toLocaleString());
const shrinking = [1, 2, 3, 4];
console.log(show(shrinking.map(() => shrinking.pop())));

attempt("length", () => new Array(1.5));
attempt("callback", () => [1].map("text"));
attempt("receiver", () => Array.prototype.filter.call(null, isSmall));
attempt("empty", () => new Array(3).reduce(pair));
attempt("index", () => [1].with(1, 0));
attempt("comparator", () => [].sort(1));
attempt("frozen push", () => Object.freeze([1]).push(2));
attempt("frozen pop", () => Object.freeze([1]).pop());
attempt("too long", () => Array.prototype.push.call({ length: 2 ** 53 - 1 }, 1));
const longest = new Array(2 ** 32 - 1);
attempt("longest", () => longest.push("extra"));
console.log(longest[2 ** 32 - 1], new Array(3_000_000).map(String).length);
