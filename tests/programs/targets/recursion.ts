// Endless recursion is a RangeError, whatever the size of its frames and the route of its calls.

function attempt(name: string, run: () => unknown): void {
  try {
    run();
    console.log(name, "returned");
  } catch (error) {
    console.log(name, error instanceof RangeError, (error as Error).message);
  }
}

const depthOf = (n: number): number => (n === 0 ? 0 : 1 + depthOf(n - 1));
const even = (n: number): number => odd(n + 1) + 1;
const odd = (n: number): number => even(n + 1) * 2;

function wide(n: number, x: number): number {
  const [a, b, c, d, e, f] = [n * x, n / x, n % 7, x ** 2, Math.sqrt(n), Math.sin(x)];
  const [g, h, i, j, k, l] = [a * b, c * d, e * f, a - f, b - e, c - d];
  const [m, o, p, q] = [{ a }, [b], `${c}`, () => d];
  const deeper = wide(n + 1, x + 0.5);
  return deeper + a + b + c + d + e + f + g + h + i + j + k + l + m.a + o[0] + p.length + q();
}

function* nested(): Generator<number> {
  yield* nested();
}

class Endless {
  inner: Endless = new Endless();
}

const getter = {
  get value(): number {
    return this.value + 1;
  },
};
const viaCallback = (): unknown => [1].map(viaCallback);
const viaSort = (): number => [2, 1].sort(viaSort)[0];
const viaReplace = (): string => "a".replace(/a/, viaReplace);
const viaText = { toString: (): string => `${viaText}` };
const viaJson = { toJSON: (): unknown => [JSON.stringify(viaJson)] };

function viaFinally(n: number): number {
  try {
    return viaFinally(n + 1) + n;
  } finally {
    n++;
  }
}

// Twice, since an engine for WebAssembly has other frames once it has optimised a function.
for (let round = 0; round < 2; round++) {
  attempt("plain", () => depthOf(-1));
  attempt("mutual", () => even(0));
  attempt("wide", () => wide(1, 1));
  attempt("generator", () => nested().next());
  attempt("constructor", () => new Endless());
  attempt("getter", () => getter.value);
  attempt("callback", viaCallback);
  attempt("sort", viaSort);
  attempt("replace", viaReplace);
  attempt("text", () => `${viaText}`);
  attempt("json", () => JSON.stringify(viaJson));
  attempt("finally", () => viaFinally(0));
}
console.log(depthOf(3000));

export {};
