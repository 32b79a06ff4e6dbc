import { codedTypeError } from "../errors/codes.ts";
import { customInspect, type Inspect, type InspectOptions, LISTED } from "../web/interfaces.ts";
import { requiredDictionary } from "./arguments.ts";
import { showAs, tagged } from "./showing.ts";

// Held in objects, so that each function is named `size`.
const byLength = { size: (chunk: ArrayBufferView): number => chunk.byteLength };
const byCount = { size: (): number => 1 };

function readMark(init: unknown): number {
  const mark = requiredDictionary(init, "init").highWaterMark;
  if (mark !== undefined) return +(mark as number);
  throw codedTypeError("ERR_MISSING_OPTION", "init.highWaterMark is required");
}

export class ByteLengthQueuingStrategy {
  readonly #highWaterMark: number;
  readonly #size = byLength.size;

  constructor(init: unknown) {
    this.#highWaterMark = readMark(init);
  }

  get highWaterMark(): number {
    return this.#highWaterMark;
  }

  get size(): (chunk: ArrayBufferView) => number {
    return this.#size;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = { highWaterMark: this.#highWaterMark };
    return showAs("ByteLengthQueuingStrategy", facts, depth, options, inspect);
  }
}

export class CountQueuingStrategy {
  readonly #highWaterMark: number;
  readonly #size = byCount.size;

  constructor(init: unknown) {
    this.#highWaterMark = readMark(init);
  }

  get highWaterMark(): number {
    return this.#highWaterMark;
  }

  get size(): () => number {
    return this.#size;
  }

  [customInspect](depth: number, options: InspectOptions, inspect: Inspect): unknown {
    const facts = { highWaterMark: this.#highWaterMark };
    return showAs("CountQueuingStrategy", facts, depth, options, inspect);
  }
}

Object.defineProperties(ByteLengthQueuingStrategy.prototype, {
  highWaterMark: LISTED,
  size: LISTED,
  [Symbol.toStringTag]: tagged("ByteLengthQueuingStrategy"),
});
Object.defineProperties(CountQueuingStrategy.prototype, {
  highWaterMark: LISTED,
  size: LISTED,
  [Symbol.toStringTag]: tagged("CountQueuingStrategy"),
});
