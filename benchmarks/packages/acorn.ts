// acorn parsing a project's modules, as a bundler or linter would, and a walk over each tree.
import { parse, type Comment, type Node } from "acorn";

let seed = 11;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
const pick = <T>(items: T[]) => items[random(items.length)];
const nouns = ["user", "order", "item", "cache", "route", "token", "entry", "config", "node"];
const verbs = ["load", "find", "update", "render", "parse", "merge", "check", "resolve"];
const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
const variable = () => pick(nouns) + (random(2) ? capital(pick(nouns)) : "");
const action = () => pick(verbs) + capital(pick(nouns));
const several = (most: number, make: () => string) =>
  Array.from({ length: 1 + random(most) }, make);

const operands: (() => string)[] = [
  variable,
  variable,
  () => `${variable()}.${variable()}`,
  () => `this.${variable()}?.length`,
  () => String(random(1000) / pick([1, 1, 8])),
  () => `"${pick(verbs)} the ${pick(nouns)}${pick(["", "\\n", " café"])}"`,
  () => pick(["null", "true", "false", "0xff", "/^[a-z]+(\\d*)$/i"]),
];
const compounds: ((part: () => string) => string)[] = [
  (part) => `${action()}(${several(3, part).join(", ")})`,
  (part) => `${part()} ${pick(["+", "-", "*", "===", "!==", "<", "&&", "||"])} ${part()}`,
  (part) => `(${part()} ? ${part()} : ${part()})`,
  (part) => `${variable()}.${pick(["map", "filter", "find"])}((each, i) => ${part()})`,
  (part) => `${action()}({ ${several(4, () => `${variable()}: ${part()}`).join(", ")}, ...rest })`,
  (part) => `[${several(4, part).join(", ")}]`,
  (part) => `\`${pick(nouns)} \${${part()}} was not found\``,
  (part) => `new ${capital(variable())}(${part()})`,
];
function expression(depth = 2): string {
  if (depth === 0 || random(4) === 0) return pick(operands)();
  return pick(compounds)(() => expression(depth - 1));
}

let declared = 0;
const fresh = (name: string) => `${name}${declared++}`;
const simpleStatements: (() => string)[] = [
  () => `const ${fresh(variable())} = ${expression()};`,
  () => `let { ${fresh("id")}, ${fresh("size")} = 0 } = ${expression()};`,
  () => `${variable()}.${variable()} ${pick(["=", "+=", "??="])} ${expression()};`,
  () => `${action()}(${expression()}); // ${pick(verbs)} it before the ${pick(nouns)} changes`,
  () => `if (!${variable()}) return ${expression()};`,
];
const nestedStatements: ((body: () => string) => string)[] = [
  (body) => `if (${expression()}) ${body()} else ${body()}`,
  (body) => `for (const ${variable()} of ${variable()}) ${body()}`,
  (body) => `for (let i = 0; i < ${variable()}.length; i++) ${body()}`,
  (body) => `try ${body()} catch (error) { throw new Error("failed", { cause: error }); }`,
  (body) => `switch (${variable()}.kind) { case "${pick(nouns)}": ${body()} default: break; }`,
];
function block(level = 1): string {
  const statement = () =>
    level < 3 && random(3) === 0
      ? pick(nestedStatements)(() => block(level + 1))
      : pick(simpleStatements)();
  const lines = several(5, () => "  ".repeat(level) + statement());
  return `{\n${lines.join("\n")}\n${"  ".repeat(level - 1)}}`;
}

const method = () => `  ${pick(["", "static ", "async "])}${action()}(input, ...rest) ${block()}`;
const declarations: (() => string)[] = [
  () => `import { ${fresh(action())} } from "./${pick(nouns)}.js";`,
  () => `/** Gives the ${pick(nouns)}. */\nexport function ${fresh(action())}(a, b) ${block()}`,
  () => `export const ${fresh(action())} = async ({ signal } = {}) => ${block()};`,
  () => `class ${fresh("Store")} extends Base {\n  #size = 0;\n${several(4, method).join("\n")}\n}`,
  () => `${capital(variable())}.prototype.${action()} = function (options) ${block()};`,
];
const modules = Array.from({ length: 40 }, () =>
  several(40, () => pick(declarations)()).join("\n\n"),
);

let checksum = 0;
let nodes = 0;
function visit(value: unknown): void {
  if (Array.isArray(value)) {
    for (const each of value) visit(each);
  } else if (typeof value === "object" && value !== null && "type" in value) {
    const node = value as Node;
    nodes++;
    checksum = (checksum * 31 + node.type.length + node.end + node.loc!.start.line) % 1_000_000_007;
    for (const child of Object.values(node)) visit(child);
  }
}

const PASSES = 8;
for (let pass = 0; pass < PASSES; pass++) {
  for (const source of modules) {
    const comments: Comment[] = [];
    const program = parse(source, {
      ecmaVersion: 2024,
      sourceType: "module",
      locations: true,
      onComment: comments,
    });
    // Walking every tree would measure this file as much as acorn.
    visit(pass === 0 ? program : program.body[pass % program.body.length]);
    checksum += comments.length;
  }
}
console.log(nodes, checksum);
