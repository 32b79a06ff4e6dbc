// All errors are made here. The analysis follows each place that makes one to every `catch`, and dozens
// more of them would take a program past its limit.

declare function hostThrowMisfit(what: string, expected: string, value: unknown): never;

export function fail(message: string): never {
  throw new TypeError(message);
}

export function misfit(what: string, expected: string, value: unknown): never {
  return hostThrowMisfit(what, expected, value);
}
