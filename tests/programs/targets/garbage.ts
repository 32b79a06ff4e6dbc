// Objects that only registers and the stack hold must outlive many collections.

interface Tree {
  left: Tree | null;
  right: Tree | null;
  label: string;
}

function grow(depth: number): Tree {
  if (depth === 0) return { left: null, right: null, label: "leaf" };
  return { left: grow(depth - 1), right: grow(depth - 1), label: `depth ${depth}` };
}

function weigh(tree: Tree | null): number {
  return tree === null ? 0 : tree.label.length + weigh(tree.left) + weigh(tree.right);
}

function holdWhileChurning(level: number): number {
  const [a, b, c, d, e, f] = [grow(1), grow(2), grow(3), grow(4), grow(5), grow(6)];
  const numbers = new Float64Array(20_000).fill(level);
  const inner = level === 0 ? 0 : holdWhileChurning(level - 1);
  let churned = 0;
  for (let i = 0; i < 4; i++) churned += weigh(grow(10));
  const held = weigh(a) + weigh(b) + weigh(c) + weigh(d) + weigh(e) + weigh(f);
  return inner + churned + held + numbers[19_999];
}

console.log(holdWhileChurning(60));

export {};
