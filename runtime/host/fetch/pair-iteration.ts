// Iterating over `Headers` and `FormData`. A change in mid-course is seen, as Web IDL has it.

import { isObjectLike, LISTED } from "../web/interfaces.ts";
import { requireArguments } from "./arguments.ts";

export interface Pair {
  readonly name: string;
  readonly value: unknown;
}

export type Part = "key" | "value" | "both";

/** Gives the pairs as they are now. */
export type Pairs = () => readonly Pair[];

/** Each interface has its own class of iterators, which programs cannot name. */
export function iteratorsOf(owner: string): (pairs: Pairs, part: Part) => Iterator<unknown> {
  class PairIterator {
    readonly #pairs: Pairs;
    readonly #part: Part;
    #index = 0;

    constructor(pairs: Pairs, part: Part) {
      this.#pairs = pairs;
      this.#part = part;
    }

    next(): IteratorResult<unknown, undefined> {
      if (!isObjectLike(this) || !(#pairs in this)) throw foreignIterator(owner);
      const pairs = this.#pairs();
      if (this.#index >= pairs.length) return { value: undefined, done: true };
      return { value: select(pairs[this.#index++], this.#part), done: false };
    }
  }

  Reflect.deleteProperty(PairIterator.prototype, "constructor");
  Object.setPrototypeOf(PairIterator.prototype, Iterator.prototype);
  Object.defineProperties(PairIterator.prototype, {
    next: LISTED,
    [Symbol.toStringTag]: { value: `${owner} Iterator`, configurable: true },
  });
  return (pairs, part) => new PairIterator(pairs, part);
}

function foreignIterator(owner: string): TypeError {
  const fault = `does not implement interface ${owner} Iterator`;
  return new TypeError(`'next' called on an object that ${fault}.`);
}

function select(pair: Pair, part: Part): unknown {
  if (part === "both") return [pair.name, pair.value];
  return part === "key" ? pair.name : pair.value;
}

/** Checks the arguments of `forEach`. */
export function requireVisitor(
  owner: string,
  given: number,
  callback: unknown,
): asserts callback is Function {
  requireArguments(`${owner}.forEach`, given, 1);
  if (typeof callback === "function") return;
  const fault = "parameter 1 is not of type 'Function'";
  throw new TypeError(`Failed to execute 'forEach' on '${owner}': ${fault}.`);
}
