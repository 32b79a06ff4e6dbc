// Allocating and reclaiming: many short-lived binary trees, beside one that lives throughout.
class Tree {
  readonly value: number;
  readonly left: Tree | null;
  readonly right: Tree | null;

  constructor(depth: number, value: number) {
    this.value = value;
    this.left = depth > 0 ? new Tree(depth - 1, value + 1) : null;
    this.right = depth > 0 ? new Tree(depth - 1, value + 2) : null;
  }

  sum(): number {
    return this.value + (this.left?.sum() ?? 0) + (this.right?.sum() ?? 0);
  }
}

const DEEPEST = 16;
const longLived = new Tree(DEEPEST + 2, 0);
let checksum = 0;
for (let depth = 4; depth <= DEEPEST; depth += 2) {
  const trees = 1 << (DEEPEST - depth + 5);
  for (let i = 0; i < trees; i++) checksum = (checksum + new Tree(depth, i).sum()) % 1_000_000_007;
}
console.log(checksum + longLived.sum());
