import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { illegalInvocation, requireArguments, toByteString } from "./arguments.ts";
import { HeaderList } from "./header-list.ts";
import { appendAll, validName, validValue } from "./headers-init.ts";
import { iteratorsOf, type Part, requireVisitor } from "./pair-iteration.ts";

declare function webSetCloner(object: object, cloner: null): void;

const makeIterator = iteratorsOf("Headers");

/** Undefined for anything that is not a Headers. */
let findList: (headers: unknown) => HeaderList | undefined;

function listOf(headers: unknown): HeaderList {
  const list = findList(headers);
  if (list === undefined) throw illegalInvocation();
  return list;
}

function mutable(list: HeaderList): HeaderList {
  if (list.isImmutable) throw new TypeError("immutable");
  return list;
}

function nameOf(name: unknown, where: string): string {
  return validName(toByteString(name, where, "name"), where);
}

function valueOf(value: unknown, where: string): string {
  return validValue(toByteString(value, where, "value"), where);
}

function keyOf(name: unknown, where: string, given: number): string {
  requireArguments(where, given, 1);
  return nameOf(name, where).toLowerCase();
}

function iterate(headers: unknown, part: Part): Iterator<unknown> {
  const list = listOf(headers);
  return makeIterator(() => list.sorted(), part);
}

/** From what `new Headers` takes. Another Headers passes on the spelling and the order of its names. */
export function headerListFrom(init: unknown): HeaderList {
  const list = new HeaderList();
  if (init === undefined) return list;
  const other = findList(init);
  if (other !== undefined && (init as Iterable<unknown>)[Symbol.iterator] === entries) {
    list.fillFrom(other);
  } else appendAll(list, init);
  return list;
}

export class Headers {
  readonly #list: HeaderList;

  static {
    findList = (headers) => (isObjectLike(headers) && #list in headers ? headers.#list : undefined);
  }

  /** Given a HeaderList, which programs cannot get, it is a view of that. */
  constructor(init: unknown = undefined) {
    webSetCloner(this, null);
    this.#list = init instanceof HeaderList ? init : headerListFrom(init);
  }

  append(name: unknown, value: unknown): void {
    const list = listOf(this);
    requireArguments("Headers.append", arguments.length, 2);
    const checkedName = nameOf(name, "Headers.append");
    const checkedValue = valueOf(value, "Headers.append");
    mutable(list).append(checkedName, checkedValue);
  }

  delete(name: unknown): void {
    const list = listOf(this);
    const key = keyOf(name, "Headers.delete", arguments.length);
    mutable(list).delete(key);
  }

  get(name: unknown): string | null {
    return listOf(this).get(keyOf(name, "Headers.get", arguments.length));
  }

  has(name: unknown): boolean {
    return listOf(this).has(keyOf(name, "Headers.has", arguments.length));
  }

  set(name: unknown, value: unknown): void {
    const list = listOf(this);
    requireArguments("Headers.set", arguments.length, 2);
    const checkedName = nameOf(name, "Headers.set");
    const checkedValue = valueOf(value, "Headers.set");
    mutable(list).set(checkedName, checkedValue);
  }

  getSetCookie(): string[] {
    return listOf(this).cookies();
  }

  keys(): Iterator<unknown> {
    return iterate(this, "key");
  }

  values(): Iterator<unknown> {
    return iterate(this, "value");
  }

  entries(): Iterator<unknown> {
    return iterate(this, "both");
  }

  forEach(callback: unknown, receiver: unknown = undefined): void {
    const list = listOf(this);
    requireVisitor("Headers", arguments.length, callback);
    for (let i = 0; i < list.sorted().length; i++) {
      const { name, value } = list.sorted()[i];
      callback.call(receiver, value, name, this);
    }
  }

  [customInspect](_depth: number, options: InspectOptions, inspect: Inspect): string {
    const fields = [...listOf(this).fields.values()];
    const record = Object.fromEntries(fields.map((field) => [field.name, field.value]));
    return `Headers ${inspect(record, options)}`;
  }
}

const entries = Headers.prototype.entries;

Object.defineProperties(Headers.prototype, {
  append: LISTED,
  delete: LISTED,
  get: LISTED,
  has: LISTED,
  set: LISTED,
  getSetCookie: LISTED,
  keys: LISTED,
  values: LISTED,
  entries: LISTED,
  forEach: LISTED,
  [Symbol.iterator]: { value: entries, writable: true, configurable: true },
  [Symbol.toStringTag]: { value: "Headers", configurable: true },
});
