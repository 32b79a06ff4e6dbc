// Validation that throws Error subclasses through several frames, with finally, causes and rethrows.
// nts captures no stack frames, so the engines are spared that work too.
(Error as { stackTraceLimit?: number }).stackTraceLimit = 0;

class ValidationError extends Error {
  field: string;
  constructor(field: string, problem: string) {
    super(`${field} ${problem}`);
    this.name = "ValidationError";
    this.field = field;
  }
}
class ImportError extends Error {}

interface Row {
  name: string;
  age: string;
  options: string;
}

let seed = 43;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
const rows: Row[] = Array.from({ length: 5000 }, (_, id) => ({
  name: random(20) === 0 ? "" : `user${id}`,
  age: random(20) === 0 ? "unknown" : String(random(140)),
  options: random(50) === 0 ? "[1," : "[1,2]",
}));

function required(field: string, text: string): string {
  if (text === "") throw new ValidationError(field, "is missing");
  return text;
}
function integer(field: string, text: string, most: number): number {
  const value = Number(required(field, text));
  if (!Number.isInteger(value)) throw new ValidationError(field, "is not a number");
  if (value > most) throw new RangeError(`${field} is over ${most}`);
  return value;
}
function weigh(row: Row): number {
  const options: number[] = JSON.parse(row.options);
  return required("name", row.name).length + integer("age", row.age, 125) + options.length;
}

let released = 0;
function inTransaction<T>(work: () => T): T {
  try {
    return work();
  } finally {
    released++;
  }
}
function importRow(row: Row): number {
  try {
    return inTransaction(() => weigh(row));
  } catch (error) {
    if (error instanceof ValidationError) throw error;
    throw new ImportError(`cannot import ${row.name}`, { cause: error });
  }
}

function outcome(row: Row): number {
  try {
    return importRow(row);
  } catch (error) {
    if (error instanceof ValidationError) return error.field.length + error.message.length;
    if (error instanceof ImportError) return error.cause instanceof SyntaxError ? 1 : 2;
    throw error;
  }
}

/** Leaves a deep recursion by throwing a value that is no Error, as interpreters do. */
function descend(depth: number): number {
  if (depth === 0) throw { found: random(100) };
  return descend(depth - 1) + 1;
}
function search(depth: number): number {
  try {
    return descend(depth);
  } catch (signal) {
    return (signal as { found: number }).found;
  }
}

const ROUNDS = 50;
let checksum = 0;
for (let round = 0; round < ROUNDS; round++) {
  for (const row of rows) checksum = (checksum * 31 + outcome(row)) % 1_000_000_007;
  for (let i = 0; i < 1000; i++) checksum += search(i % 20);
}
console.log(released, checksum);
