/** One piece of a rule. `grammar/theme.ts` describes how rules are written. */
export type Token =
  | { kind: "text"; text: string }
  | { kind: "hole"; category: string; repeated: boolean }
  | { kind: "variable"; type: string; assigned: boolean }
  | { kind: "name"; number: string }
  | { kind: "directives"; directives: string[] }
  | { kind: "open" | "close"; text: string };

const SPECIAL = /(\$[a-z]+[*\\]?|@=?[a-z]+|#\d|\/\*.*?\*\/|[()[\]{}])/i;

export function parseRule(rule: string): Token[] {
  return rule
    .split(SPECIAL)
    .map((piece, index): Token => (index % 2 ? special(piece) : { kind: "text", text: piece }));
}

function special(piece: string): Token {
  const word = piece.replaceAll(/\W/g, "");
  switch (piece[0]) {
    case "$":
      return { kind: "hole", category: word, repeated: piece.endsWith("*") };
    case "@":
      return { kind: "variable", type: word, assigned: piece[1] === "=" };
    case "#":
      return { kind: "name", number: word };
    case "/":
      return { kind: "directives", directives: piece.slice(2, -2).split(" ") };
    default:
      return { kind: "([{".includes(piece) ? "open" : "close", text: piece };
  }
}
