// @ts-nocheck: the values have no one type.
// Seeded nested values, for line breaking, columns, depth and cycles.

Error.stackTraceLimit = 0;
let seed = 20240;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (choices) => choices[below(choices.length)];
const times = (count, make) => Array.from({ length: count }, make);
const word = (longest) =>
  times(below(longest), () => pick([..."abcdefghijklmnop_1 '\n日"])).join("");
class Point {}

const leaves = [
  () => below(10),
  () => below(10 ** below(9)) - 3,
  () => below(1000) / 8,
  () => word(8),
  () => word(8),
  () => word(90),
  () => pick([true, null, undefined, -0, NaN, 12n, Symbol("s")]),
  () => pick([new Date(0), /x/g, Point, Math.max, {}, [], Object(1), new TypeError("bad")]),
];

function fill(object, depth, ancestors) {
  for (let i = below(5); i > 0; i--) object[word(12)] = value(depth, [...ancestors, object]);
  return object;
}

function holey(list) {
  for (let i = 0; i < list.length; i++) if (below(3) === 0) delete list[i];
  return list;
}

function value(depth, ancestors) {
  if (depth === 0 || below(5) === 0) return pick(leaves)();
  const child = () => value(depth - 1, ancestors);
  return pick([
    () => times(below(5), child),
    () => times(below(9), child),
    () => times(below(30), pick(leaves)),
    () => holey(times(below(depth === 4 ? 130 : 12), pick(leaves.slice(0, 4)))),
    () => fill({}, depth - 1, ancestors),
    () => fill({}, depth - 1, ancestors),
    () =>
      fill(
        pick([new Point(), Object.create(null), [1], () => {}, new Error("e")]),
        depth - 1,
        ancestors,
      ),
    () => new Map(times(below(4), () => [child(), child()])),
    () => new Set(times(below(8), child)),
    () => new Map(times(below(3), () => [child(), child()]))[pick(["keys", "entries"])](),
    () => new Int16Array(times(below(20), leaves[1])),
    () => Promise.resolve(times(1, child)),
    () => (ancestors.length > 0 ? pick(ancestors) : child()),
  ])();
}

for (let round = 0; round < 150; round++) {
  const subject = value(1 + (round % 4), []);
  if (round % 5 > 0) console.log(subject);
  else
    console.dir(subject, {
      depth: below(5),
      compact: pick([1, 3, 4, true, false]),
      breakLength: 40 + below(80),
    });
}
