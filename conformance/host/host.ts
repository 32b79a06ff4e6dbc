// The host that test262's INTERPRETING.md describes. It is compiled as a script, and runs before the
// harness. Oracle.java reads what it reports.

/** Evaluates the scripts that the command line names, of which the last is the test. */
// oxlint-disable-next-line no-unused-vars -- Bundle.java and node-driver.ts call it.
const runScripts = (evaluate: (name: string) => Promise<unknown> | undefined): void => {
  // A test may replace any built-in, so those that are needed later are taken now.
  const log = console.log;
  const apply = Reflect.apply;
  const then = Promise.prototype.then;
  const transfer = ArrayBuffer.prototype.transfer;

  const report = (text: string): void => log("test262 host: " + text);

  const describe = (thrown: unknown): string => {
    if (typeof thrown !== "object" || thrown === null) return typeof thrown + ": " + String(thrown);
    try {
      return thrown.constructor.name + ": " + (thrown as Error).message;
    } catch {
      return "an object that cannot be described";
    }
  };

  /** Stands for something that a test cannot do without, and that is out of scope. */
  const lack = (need: string) => (): never => {
    throw new Error("the host lacks " + need);
  };

  const define = (name: string, value: unknown): void => {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  };

  const agents = lack("agents");
  define("print", (value: unknown): void => log(`${value}`));
  define("$262", {
    global: globalThis,
    createRealm: lack("realms"),
    evalScript: lack("evalScript"),
    agent: {
      start: agents,
      broadcast: agents,
      getReport: agents,
      sleep: agents,
      monotonicNow: agents,
    },
    detachArrayBuffer(buffer: ArrayBuffer): void {
      if (!buffer.detached) apply(transfer, buffer, [0]);
    },
    gc(): never {
      throw new Error("the host cannot force a collection");
    },
  });
  // Tests leave promises rejected on purpose.
  process.on("unhandledRejection", () => {});

  const names = process.argv.slice(2);
  const test = names.pop() ?? "";
  try {
    for (let i = 0; i < names.length; i++) evaluate(names[i]!);
  } catch (thrown) {
    report("the harness threw " + describe(thrown));
    return;
  }

  const completed = (): void => report("completed");
  const threw = (thrown: unknown): void => report("threw " + describe(thrown));
  try {
    const evaluation = evaluate(test);
    if (evaluation === undefined) completed();
    else apply(then, evaluation, [completed, threw]);
  } catch (thrown) {
    threw(thrown);
  }
};
