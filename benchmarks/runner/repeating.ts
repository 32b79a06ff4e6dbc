// Rewrites a program so that one process runs it again and again. Repeat.java does this for Java.

/** In formatted source, a statement at the top level starts in the first column. */
const STATEMENT_START = /^(?=[a-zA-Z/])/m;
const DECLARED =
  /^(?:abstract |async )?(?:class|function\*?|interface|type|enum|const|let) (?:([\w$]+)|([[{][^=]*)=)/;
const DEFINITION =
  /^(?:import |(?:abstract |async )?(?:class|function\*?|interface|type|enum) |const [\w$]+ = [\d_.]+;)/;
const STATIC_FIELD = /^ +(?:private )?static [^(\n]*[=;]/m;

const wordsOf = (text: string) => text.match(/[\w$]+/g) ?? [];

function namesOf(statement: string): string[] {
  const [, name, pattern] = DECLARED.exec(statement) ?? [];
  return wordsOf(name ?? pattern ?? "");
}

/**
 * Classes, functions and constants are defined once, as Java's are, unless they have state or use any.
 * A class made anew in each round would be another, slower program.
 */
function repeatedOf(statements: string[]): Set<string> {
  const repeated = new Set(
    statements.filter((each) => !DEFINITION.test(each) || STATIC_FIELD.test(each)),
  );
  // A set's iteration also visits what is added meanwhile.
  for (const statement of repeated) {
    const names = namesOf(statement);
    for (const other of statements) {
      if (wordsOf(other).some((word) => names.includes(word)) && !other.startsWith("import "))
        repeated.add(other);
    }
  }
  return repeated;
}

/** The environment's `ROUNDS` says how often it runs. */
export function repeating(source: string): string {
  const statements = source.split(STATEMENT_START);
  const repeated = repeatedOf(statements);
  return `${statements.filter((each) => !repeated.has(each)).join("")}
async function wholeProgram() {
${statements.filter((each) => repeated.has(each)).join("")}
}
for (let left = Number(process.env.ROUNDS); left > 0; left--) {
  const start = performance.now();
  await wholeProgram();
  console.log("round took " + (performance.now() - start));
}
`;
}
