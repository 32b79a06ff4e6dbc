// Prints the frontend's syntax-kinds.txt: each kind's number, name and children in the wire format.
// Run it with Node 24 after changing the version of TypeScript.
const typescript = new URL("../node_modules/typescript/", import.meta.url);
const { SyntaxKind } = await import(new URL("enums/syntaxKind.js", typescript).href);
const { childProperties } = await import(new URL("dist/api/node/protocol.js", typescript).href);

console.log("# Generated from the typescript package by scripts/syntax-kinds.ts.");
for (const [name, kind] of Object.entries<number>(SyntaxKind)) {
  const isKind = typeof kind === "number" && kind < SyntaxKind.Count && !/^(First|Last)/.test(name);
  if (isKind) console.log([kind, name, ...(childProperties[kind] ?? [])].join(" "));
}
