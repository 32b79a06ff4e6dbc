import { invalidThis, missingArgs } from "../errors/codes.ts";
import { validateFunction } from "../errors/validators.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { type Pair, pairsFrom, serializePairs, toScalars } from "./pairs.ts";

declare function webSetCloner(object: object, cloner: null): void;

const NAME = '"name" argument';
const NAME_AND_VALUE = '"name" and "value" arguments';

/** Shared with the URL that the parameters belong to, if any. */
export class PairList {
  pairs: Pair[];
  /** The URL's query is out of date. It is rebuilt when next read, so that appending stays cheap. */
  changed = false;

  constructor(pairs: Pair[]) {
    this.pairs = pairs;
  }
}

export let listOf: (params: unknown) => PairList;

function changeList(params: unknown): PairList {
  const list = listOf(params);
  list.changed = true;
  return list;
}

function matcher(name: unknown, value: unknown): (pair: Pair) => boolean {
  const wantedName = toScalars(name);
  const wantedValue = value === undefined ? undefined : toScalars(value);
  return (pair) =>
    pair.name === wantedName && (wantedValue === undefined || pair.value === wantedValue);
}

function requireArguments(params: unknown, present: boolean, names: string): void {
  listOf(params);
  if (!present) throw missingArgs(names);
}

function innerOptions(depth: number | null, options: InspectOptions): InspectOptions {
  return { ...options, depth: depth === null ? null : depth - 1 };
}

function lengthWithoutColors(text: string): number {
  const [first, ...styled] = text.split("\x1b[");
  return styled.reduce((sum, part) => sum + part.length - part.indexOf("m") - 1, first.length);
}

class PairIterator {
  #list: PairList;
  #select: (pair: Pair) => unknown;
  #index = 0;

  constructor(list: PairList, select: (pair: Pair) => unknown) {
    this.#list = list;
    this.#select = select;
  }

  next(): IteratorResult<unknown, undefined> {
    if (!isObjectLike(this) || !(#list in this)) throw invalidThis("URLSearchParamsIterator");
    const pairs = this.#list.pairs;
    if (this.#index >= pairs.length) return { value: undefined, done: true };
    return { value: this.#select(pairs[this.#index++]), done: false };
  }

  [customInspect](depth: number | null, options: InspectOptions, inspect: Inspect): string {
    if (depth !== null && depth < 0) return options.stylize("[Object]", "special");
    const inner = innerOptions(depth, options);
    const rest = this.#list.pairs.slice(this.#index).map(this.#select);
    const items = rest.map((item) => inspect(item, inner));
    const isTall = inspect(rest, inner).includes("\n");
    return `URLSearchParams Iterator {${isTall ? "\n  " + items.join(",\n  ") : " " + items.join(", ")} }`;
  }
}

export class URLSearchParams {
  #list: PairList;

  static {
    listOf = (params) => {
      if (isObjectLike(params) && #list in params) return params.#list;
      throw invalidThis("URLSearchParams");
    };
  }

  constructor(source: unknown = undefined) {
    webSetCloner(this, null);
    this.#list = new PairList(pairsFrom(source));
  }

  [customInspect](depth: number | null, options: InspectOptions, inspect: Inspect): string {
    const pairs = listOf(this).pairs;
    if (depth !== null && depth < 0) return options.stylize("[Object]", "special");
    const name = this.constructor.name;
    if (pairs.length === 0) return `${name} {}`;
    const inner = innerOptions(depth, options);
    const items = pairs.map(
      (pair) => `${inspect(pair.name, inner)} => ${inspect(pair.value, inner)}`,
    );
    const line = items.join(", ");
    const fits = lengthWithoutColors(line) <= options.breakLength;
    return fits ? `${name} { ${line} }` : `${name} {\n  ${items.join(",\n  ")} }`;
  }

  get size(): number {
    return listOf(this).pairs.length;
  }

  append(name: unknown, value: unknown): void {
    requireArguments(this, arguments.length >= 2, NAME_AND_VALUE);
    const pair = { name: toScalars(name), value: toScalars(value) };
    changeList(this).pairs.push(pair);
  }

  delete(name: unknown, value: unknown = undefined): void {
    requireArguments(this, arguments.length >= 1, NAME);
    const matches = matcher(name, value);
    changeList(this).pairs = this.#list.pairs.filter((pair) => !matches(pair));
  }

  get(name: unknown): string | null {
    requireArguments(this, arguments.length >= 1, NAME);
    return this.#list.pairs.find(matcher(name, undefined))?.value ?? null;
  }

  getAll(name: unknown): string[] {
    requireArguments(this, arguments.length >= 1, NAME);
    return this.#list.pairs.filter(matcher(name, undefined)).map((pair) => pair.value);
  }

  has(name: unknown, value: unknown = undefined): boolean {
    requireArguments(this, arguments.length >= 1, NAME);
    return this.#list.pairs.some(matcher(name, value));
  }

  set(name: unknown, value: unknown): void {
    requireArguments(this, arguments.length >= 2, NAME_AND_VALUE);
    const chosen = { name: toScalars(name), value: toScalars(value) };
    const list = changeList(this);
    const first = list.pairs.findIndex((pair) => pair.name === chosen.name);
    list.pairs[first < 0 ? list.pairs.length : first] = chosen;
    list.pairs = list.pairs.filter((pair) => pair === chosen || pair.name !== chosen.name);
  }

  sort(): void {
    changeList(this).pairs.sort((a, b) => (a.name < b.name ? -1 : a.name > b.name ? 1 : 0));
  }

  entries(): Iterator<unknown> {
    return new PairIterator(listOf(this), (pair) => [pair.name, pair.value]);
  }

  forEach(callback: unknown, receiver: unknown = undefined): void {
    const list = listOf(this);
    validateFunction(callback, "callback");
    for (let i = 0; i < list.pairs.length; i++) {
      callback.call(receiver, list.pairs[i].value, list.pairs[i].name, this);
    }
  }

  keys(): Iterator<unknown> {
    return new PairIterator(listOf(this), (pair) => pair.name);
  }

  values(): Iterator<unknown> {
    return new PairIterator(listOf(this), (pair) => pair.value);
  }

  toString(): string {
    return serializePairs(listOf(this).pairs);
  }
}

Reflect.deleteProperty(PairIterator.prototype, "constructor");
Object.setPrototypeOf(PairIterator.prototype, Iterator.prototype);
Object.defineProperties(PairIterator.prototype, {
  next: LISTED,
  [Symbol.toStringTag]: { value: "URLSearchParams Iterator", configurable: true },
});
Object.defineProperties(URLSearchParams.prototype, {
  size: LISTED,
  append: LISTED,
  delete: LISTED,
  get: LISTED,
  getAll: LISTED,
  has: LISTED,
  set: LISTED,
  sort: LISTED,
  entries: LISTED,
  forEach: LISTED,
  keys: LISTED,
  values: LISTED,
  toString: LISTED,
  [Symbol.toStringTag]: { value: "URLSearchParams", configurable: true },
  [Symbol.iterator]: {
    value: URLSearchParams.prototype.entries,
    writable: true,
    configurable: true,
  },
});
