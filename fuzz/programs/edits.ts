import { descendantsOf, isValue, render, type Tree } from "./tree.ts";

/** Puts something smaller in the place of one node. */
export interface Edit {
  node: Tree;
  replacement: Tree;
}

const STATEMENTS = ["statement", "simple", "compound", "step", "declaration", "formula", "setup"];

/** The ways to make a program smaller, those that save most first. Many break it, as the referee finds. */
export function editsOf(tree: Tree): Edit[] {
  const saving = (edit: Edit): number => render(edit.node).length - render(edit.replacement).length;
  return descendantsOf(tree)
    .flatMap((node) =>
      replacementsOf(node).map((parts) => ({ node, replacement: { ...node, parts } })),
    )
    .map((edit) => ({ edit, saving: saving(edit) }))
    .filter((each) => each.saving > 0)
    .sort((a, b) => b.saving - a.saving)
    .map((each) => each.edit);
}

function replacementsOf(node: Tree): Tree["parts"][] {
  const inside = descendantsOf(node);
  if (isValue(node.category)) {
    const alike = inside.filter((each) => each.category === node.category);
    return [["0"], ...alike.slice(0, 3).map((each) => each.parts)];
  }
  if (!node.optional) return [];
  const statements = STATEMENTS.includes(node.category) ? outermostStatements(node) : [];
  return statements.length > 0 ? [[], statements] : [[]];
}

/** The statements that a loop, `if` or `try` holds, which may do as well without it. */
function outermostStatements(node: Tree): Tree[] {
  const rows = descendantsOf(node).filter(
    (each) => each.optional && STATEMENTS.includes(each.category),
  );
  const nested = new Set(rows.flatMap(descendantsOf));
  return rows.filter((each) => !nested.has(each));
}

/** Of edits that overlap, the outermost counts; of those of one node, the first. */
export function applyEdits(tree: Tree, edits: Edit[]): Tree {
  const edited = edits.find((edit) => edit.node === tree)?.replacement ?? tree;
  const parts = edited.parts.map((part) =>
    typeof part === "string" ? part : applyEdits(part, edits),
  );
  return { ...edited, parts };
}
