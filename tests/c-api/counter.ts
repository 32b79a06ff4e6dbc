// A second library for the same process, with a start that can fail and a top-level await.

if (process.env.COUNTER_FAILS) throw new TypeError("no counter today");

let total = await new Promise<number>((resolve) => setImmediate(() => resolve(100)));

export function bump(by: number): number {
  return (total += by);
}

export function throwLater(): void {
  setImmediate(() => {
    throw new Error("from a timer");
  });
}
