import type { File } from "../blob/blob.ts";
import {
  customInspect,
  type Inspect,
  type InspectOptions,
  isObjectLike,
  LISTED,
} from "../web/interfaces.ts";
import { illegalInvocation, requireArguments, toScalarString } from "./arguments.ts";
import type { toFormValue } from "./blobs.ts";
import { iteratorsOf, type Part, requireVisitor } from "./pair-iteration.ts";

declare function webSetCloner(object: object, cloner: null): void;

export interface FormEntry {
  readonly name: string;
  readonly value: string | File;
}

const NULL_PROTOTYPE = "[Object: null prototype] ";

const makeIterator = iteratorsOf("FormData");

/** Undefined for anything that is not a FormData. */
export let findEntries: (form: unknown) => FormEntry[] | undefined;

function entriesOf(form: unknown): FormEntry[] {
  const entries = findEntries(form);
  if (entries === undefined) throw illegalInvocation();
  return entries;
}

function nameOf(name: unknown, where: string, given: number): string {
  requireArguments(where, given, 1);
  return toScalarString(name);
}

function makeEntry(
  where: string,
  given: number,
  name: unknown,
  value: unknown,
  fileName: unknown,
): FormEntry {
  requireArguments(where, given, 2);
  const text = toScalarString(name);
  if (given === 2 && !isObjectLike(value)) return { name: text, value: toScalarString(value) };
  const convert = hostExport<typeof toFormValue>("fetch/blobs.ts", "toFormValue");
  return { name: text, value: convert(where, value, given > 2, fileName) };
}

function iterate(form: unknown, part: Part): Iterator<unknown> {
  entriesOf(form);
  return makeIterator(() => entriesOf(form), part);
}

export class FormData {
  #entries: FormEntry[] = [];

  static {
    findEntries = (form) => (isObjectLike(form) && #entries in form ? form.#entries : undefined);
  }

  constructor(form: unknown = undefined) {
    webSetCloner(this, null);
    if (form === undefined) return;
    throw new TypeError("FormData constructor: Argument 1 could not be converted to: undefined.");
  }

  append(name: unknown, value: unknown, fileName: unknown = undefined): void {
    entriesOf(this);
    const entry = makeEntry("FormData.append", arguments.length, name, value, fileName);
    this.#entries.push(entry);
  }

  delete(name: unknown): void {
    entriesOf(this);
    const unwanted = nameOf(name, "FormData.delete", arguments.length);
    this.#entries = this.#entries.filter((entry) => entry.name !== unwanted);
  }

  get(name: unknown): string | File | null {
    entriesOf(this);
    const wanted = nameOf(name, "FormData.get", arguments.length);
    return this.#entries.find((entry) => entry.name === wanted)?.value ?? null;
  }

  getAll(name: unknown): (string | File)[] {
    entriesOf(this);
    const wanted = nameOf(name, "FormData.getAll", arguments.length);
    return this.#entries.filter((entry) => entry.name === wanted).map((entry) => entry.value);
  }

  has(name: unknown): boolean {
    entriesOf(this);
    const wanted = nameOf(name, "FormData.has", arguments.length);
    return this.#entries.some((entry) => entry.name === wanted);
  }

  set(name: unknown, value: unknown, fileName: unknown = undefined): void {
    entriesOf(this);
    const chosen = makeEntry("FormData.set", arguments.length, name, value, fileName);
    const entries = this.#entries;
    const first = entries.findIndex((entry) => entry.name === chosen.name);
    entries[first < 0 ? entries.length : first] = chosen;
    if (first < 0) return;
    this.#entries = entries.filter((entry) => entry === chosen || entry.name !== chosen.name);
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
    entriesOf(this);
    requireVisitor("FormData", arguments.length, callback);
    for (let i = 0; i < this.#entries.length; i++) {
      callback.call(receiver, this.#entries[i].value, this.#entries[i].name, this);
    }
  }

  [customInspect](_depth: number, options: InspectOptions, inspect: Inspect): string {
    const record: Record<string, unknown> = Object.create(null);
    for (const { name, value } of entriesOf(this)) {
      const earlier = record[name];
      if (Array.isArray(earlier)) earlier.push(value);
      else record[name] = earlier === undefined ? value : [earlier, value];
    }
    return `FormData ${inspect(record, options).replace(NULL_PROTOTYPE, "")}`;
  }
}

Object.defineProperties(FormData.prototype, {
  append: LISTED,
  delete: LISTED,
  get: LISTED,
  getAll: LISTED,
  has: LISTED,
  set: LISTED,
  keys: LISTED,
  values: LISTED,
  entries: LISTED,
  forEach: LISTED,
  [Symbol.iterator]: { value: FormData.prototype.entries, writable: true, configurable: true },
  [Symbol.toStringTag]: { value: "FormData", configurable: true },
});
