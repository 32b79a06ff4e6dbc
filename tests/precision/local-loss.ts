// A store under an unknown key, and a value that lies about its type, slow only the code that has them.
// in area lacks: cache#
interface Box {
  width: number;
  height: number;
}
function area(box: Box, depth: number): number {
  return depth > 0 ? area(box, depth - 1) + 1 : box.width * box.height;
}
const counts: Record<string, number> = {};
for (const word of process.argv) counts[word] = (counts[word] ?? 0) + 1;
console.log(area({ width: Math.random(), height: 2 }, 3), JSON.stringify(counts));
console.log(area({ width: 1, height: 2 }, JSON.parse("1")));
export {};
