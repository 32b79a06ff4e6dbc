/** A piece of a generated program: what one rule of the grammar gave. */
export interface Tree {
  category: string;
  /** Whether it is one of a row, such as a statement, and can be left out. */
  optional: boolean;
  parts: (string | Tree)[];
}

export function isValue(category: string): boolean {
  return /^[A-Z]/.test(category);
}

export function childrenOf(tree: Tree): Tree[] {
  return tree.parts.filter((part) => typeof part !== "string");
}

/** Parents come before their children. */
export function descendantsOf(tree: Tree): Tree[] {
  return childrenOf(tree).flatMap((child) => [child, ...descendantsOf(child)]);
}

export function render(tree: Tree): string {
  const text = tree.parts.map((part) => (typeof part === "string" ? part : render(part))).join("");
  if (tree.optional) return text === "" ? "" : `${text.trim()}\n`;
  return isValue(tree.category) && !/^[a-z]\w*$/i.test(text) ? `(${text.trim()})` : text;
}
