import { validateObject } from "../errors/validators.ts";
import { inspect } from "../util/inspect.ts";
import { isError } from "../util/kinds.ts";
import { customInspect } from "../web/interfaces.ts";
import { differenceMessage, type Failure, generatedMessage, showsDifference } from "./messages.ts";

const MOST_SHOWN_LINES = 10;
const LONGEST_SHOWN_TEXT = 512;

export interface AssertionOptions {
  actual?: unknown;
  expected?: unknown;
  operator?: unknown;
  message?: unknown;
  diff?: string;
}

/** Two errors nearly always differ in their stacks, which would drown what matters. */
function withoutStack(error: Error): object {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(error)), error);
  Object.defineProperty(copy, "message", { value: error.message });
  if (!Object.hasOwn(error, "cause")) return copy;
  return Object.defineProperty(copy, "cause", {
    value: isError(error.cause) ? withoutStack(error.cause) : error.cause,
  });
}

function hasStack(value: unknown): value is Error {
  return value instanceof Error && "stack" in value;
}

function failureOf({ actual, expected, operator, message, diff }: AssertionOptions): Failure {
  const isFull = diff === "full";
  if ((message ?? undefined) === undefined && hasStack(actual) && hasStack(expected)) {
    return { actual: withoutStack(actual), expected: withoutStack(expected), operator, isFull };
  }
  return { actual, expected, operator, isFull };
}

function messageFor(failure: Failure, message: unknown): string {
  if (message === undefined || message === null) return generatedMessage(failure);
  return showsDifference(failure.operator) ? differenceMessage(failure, message) : String(message);
}

function abridged(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const lines = value.split("\n", MOST_SHOWN_LINES + 1);
  if (lines.length > MOST_SHOWN_LINES) return `${lines.slice(0, MOST_SHOWN_LINES).join("\n")}\n...`;
  // Node shows the end of a long text, not its start.
  return value.length > LONGEST_SHOWN_TEXT ? `${value.slice(LONGEST_SHOWN_TEXT)}...` : value;
}

export class AssertionError extends Error {
  declare generatedMessage: boolean;
  declare code: string;
  declare actual: unknown;
  declare expected: unknown;
  declare operator: unknown;
  declare diff: string;

  constructor(options: AssertionOptions) {
    validateObject(options, "options");
    const failure = failureOf(options);
    super(messageFor(failure, options.message));
    this.generatedMessage = !options.message;
    Object.defineProperty(this, "name", {
      value: "AssertionError",
      writable: true,
      configurable: true,
    });
    this.code = "ERR_ASSERTION";
    this.actual = failure.actual;
    this.expected = failure.expected;
    this.operator = failure.operator;
    this.diff = options.diff ?? "simple";
    this.stack = `AssertionError [ERR_ASSERTION]: ${this.message}`;
  }

  override toString(): string {
    return `${this.name} [${this.code}]: ${this.message}`;
  }

  /** The message already shows both values, so here they are only hinted at. */
  [customInspect](_depth: number, options: object): string {
    const { actual, expected } = this;
    this.actual = abridged(actual);
    this.expected = abridged(expected);
    const text = inspect(this, { ...options, customInspect: false, depth: 0 });
    this.actual = actual;
    this.expected = expected;
    return text;
  }
}

/** An error given as the message is thrown in place of an AssertionError. */
export function failWith(options: AssertionOptions): never {
  throw options.message instanceof Error ? options.message : new AssertionError(options);
}

/** For a failure whose message, unless the program gave one, is ours rather than a comparison. */
export function failExplained(options: AssertionOptions, explain: () => string): never {
  const error = new AssertionError({ ...options, message: options.message || explain() });
  error.generatedMessage = !options.message;
  throw error;
}
