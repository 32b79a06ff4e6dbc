// Every operator over every pair of a sample of values, and the order of conversions.

const values: any[] = [
  undefined,
  null,
  true,
  0,
  -0,
  -1,
  33,
  2147483647,
  -2147483648,
  2.5,
  NaN,
  Infinity,
  "",
  "1",
  " 0x21 ",
  "a",
  0n,
  33n,
  Symbol("s"),
  [],
  [1],
  { valueOf: () => 33 },
  { valueOf: () => null },
  Object.create(null),
];

const operators: Record<string, (a: any, b: any) => unknown> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a == b,
  "===": (a, b) => a === b,
  "Object.is": (a, b) => Object.is(a, b),
};

function outcome(action: () => unknown): string {
  try {
    const result = action();
    return Object.is(result, -0) ? "-0" : `${(typeof result)[0]}:${String(result)}`;
  } catch (error: any) {
    return `${error.name}: ${error.message}`;
  }
}

function digest(text: string): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return (hash >>> 0).toString(36);
}

// One digest for each left operand, so that a difference points at a row.
for (const [name, operator] of Object.entries(operators)) {
  const rows = values.map((a) => digest(values.map((b) => outcome(() => operator(a, b))).join()));
  console.log(name, rows.join(" "));
}

const unary: ((a: any) => unknown)[] = [
  (a) => -a,
  (a) => +a,
  (a) => ~a,
  (a) => !a,
  (a) => ++a,
  (a) => --a,
  (a) => a ** 1,
  (a) => typeof a,
  (a) => `${a}`,
];
for (const value of values) console.log(unary.map((apply) => outcome(() => apply(value))).join());

const log: string[] = [];
function traced(name: string): any {
  return {
    [Symbol.toPrimitive](hint: string) {
      log.push(`${name}:${hint}`);
      return 1;
    },
  };
}
for (const name of ["+", "-", ">", "<=", "=="]) operators[name](traced("a"), traced("b"));
console.log(traced("c") == 1, [5, 6][traced("d")], log.join(" "));
console.log(outcome(() => +({ [Symbol.toPrimitive]: 1 } as any)));
console.log(outcome(() => +({ [Symbol.toPrimitive]: () => ({}) } as any)));
