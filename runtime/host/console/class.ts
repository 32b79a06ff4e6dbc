// Consoles that print to streams of the program's choosing.

import { codedTypeError } from "../errors/codes.ts";
import { validateInteger } from "../errors/validators.ts";
import { process, type StandardStream } from "../process/process.ts";
import { formatWithOptions, inspect } from "../util/inspect.ts";
import { wantsColors } from "../util/style-text.ts";

declare function tabulated(data: unknown, properties: unknown): unknown;
declare function hostDurationText(milliseconds: number): string;
declare function elapsedTime(): number;

interface Options {
  stdout?: StandardStream;
  stderr?: StandardStream;
  colorMode?: boolean | "auto";
  inspectOptions?: object;
  groupIndentation?: number;
}

function checkedStream(stream: StandardStream | undefined, name: string): StandardStream {
  if (typeof stream?.write === "function") return stream;
  throw codedTypeError(
    "ERR_CONSOLE_WRITABLE_STREAM",
    `Console expects a writable stream instance for ${name}`,
  );
}

export class Console {
  #options: Options;
  #stdout: StandardStream;
  #stderr: StandardStream;
  #step: number;
  #indentation = "";
  #counts = new Map<string, number>();
  #starts = new Map<string, number>();

  constructor(first: Options & StandardStream, stderr?: StandardStream) {
    this.#options = !first || typeof first.write === "function" ? { stdout: first, stderr } : first;
    this.#stdout = checkedStream(this.#options.stdout, "stdout");
    this.#stderr = checkedStream(this.#options.stderr ?? this.#stdout, "stderr");
    this.#step = this.#options.groupIndentation ?? 2;
    validateInteger(this.#step, "groupIndentation", 0, 1000);
    // Each method works without a receiver. They are named one by one, so that unused ones are not linked.
    this.log = this.log.bind(this);
    this.info = this.info.bind(this);
    this.debug = this.debug.bind(this);
    this.warn = this.warn.bind(this);
    this.error = this.error.bind(this);
    this.dir = this.dir.bind(this);
    this.time = this.time.bind(this);
    this.timeEnd = this.timeEnd.bind(this);
    this.timeLog = this.timeLog.bind(this);
    this.trace = this.trace.bind(this);
    this.assert = this.assert.bind(this);
    this.clear = this.clear.bind(this);
    this.count = this.count.bind(this);
    this.countReset = this.countReset.bind(this);
    this.group = this.group.bind(this);
    this.groupEnd = this.groupEnd.bind(this);
    this.table = this.table.bind(this);
    this.dirxml = this.dirxml.bind(this);
    this.groupCollapsed = this.groupCollapsed.bind(this);
  }

  #inspectOptions(stream: StandardStream): object {
    const mode = this.#options.colorMode ?? "auto";
    return {
      colors: mode === "auto" ? wantsColors(stream) : mode,
      ...this.#options.inspectOptions,
    };
  }

  #write(stream: StandardStream, text: string): void {
    const prefix = this.#indentation;
    stream.write(`${prefix}${text.split("\n").join(`\n${prefix}`)}\n`, () => {});
  }

  #print(stream: StandardStream, args: unknown[]): void {
    this.#write(stream, formatWithOptions(this.#inspectOptions(stream), ...args));
  }

  #printTime(label: string, method: string, extra: unknown[]): void {
    const start = this.#starts.get(label);
    if (start === undefined)
      process.emitWarning(`No such label '${label}' for console.${method}()`);
    else this.log("%s: %s", label, hostDurationText(elapsedTime() - start), ...extra);
  }

  log(...args: unknown[]): void {
    this.#print(this.#stdout, args);
  }

  info(...args: unknown[]): void {
    this.#print(this.#stdout, args);
  }

  debug(...args: unknown[]): void {
    this.#print(this.#stdout, args);
  }

  dirxml(...args: unknown[]): void {
    this.#print(this.#stdout, args);
  }

  warn(...args: unknown[]): void {
    this.#print(this.#stderr, args);
  }

  error(...args: unknown[]): void {
    this.#print(this.#stderr, args);
  }

  dir(value: unknown, options?: object): void {
    this.#write(
      this.#stdout,
      inspect(value, { customInspect: false, ...this.#inspectOptions(this.#stdout), ...options }),
    );
  }

  trace(...args: unknown[]): void {
    const message = formatWithOptions(this.#inspectOptions(this.#stderr), ...args);
    this.error(message === "" ? "Trace" : `Trace: ${message}`);
  }

  assert(condition: unknown, ...args: unknown[]): void {
    if (condition) return;
    const first =
      typeof args[0] === "string" ? `Assertion failed: ${args.shift()}` : "Assertion failed";
    this.warn(first, ...args);
  }

  table(data: unknown, properties?: unknown): void {
    this.log(tabulated(data, properties));
  }

  clear(): void {
    if (this.#stdout.isTTY && process.env.TERM !== "dumb") this.#stdout.write("\x1b[1;1H\x1b[0J");
  }

  group(...labels: unknown[]): void {
    if (labels.length > 0) this.log(...labels);
    this.#indentation += " ".repeat(this.#step);
  }

  groupCollapsed(...labels: unknown[]): void {
    this.group(...labels);
  }

  groupEnd(): void {
    this.#indentation = this.#indentation.slice(this.#step);
  }

  count(label: unknown = "default"): void {
    const count = (this.#counts.get(`${label}`) ?? 0) + 1;
    this.#counts.set(`${label}`, count);
    this.log(`${label}: ${count}`);
  }

  countReset(label: unknown = "default"): void {
    if (!this.#counts.delete(`${label}`))
      process.emitWarning(`Count for '${label}' does not exist`);
  }

  time(label: unknown = "default"): void {
    if (this.#starts.has(`${label}`))
      process.emitWarning(`Label '${label}' already exists for console.time()`);
    else this.#starts.set(`${label}`, elapsedTime());
  }

  timeLog(label: unknown = "default", ...extra: unknown[]): void {
    this.#printTime(`${label}`, "timeLog", extra);
  }

  timeEnd(label: unknown = "default"): void {
    this.#printTime(`${label}`, "timeEnd", []);
    this.#starts.delete(`${label}`);
  }
}
