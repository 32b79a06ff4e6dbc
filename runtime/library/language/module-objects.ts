// The objects that modules give programs: namespace objects and `import.meta`.

import { sameValue } from "../core/equality.ts";
import { arrayAppend, createDataProperty } from "../core/operations.ts";
import { compareStrings, codeUnitAt, substring } from "../core/strings.ts";
import { JsArray, JsExotic, JsObject } from "../core/structs.ts";
import { toStringTagSymbol } from "../core/symbols.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../support/descriptor.ts";
import { List } from "../support/list.ts";

const ALL_ATTRIBUTES = WRITABLE | ENUMERABLE | CONFIGURABLE;

/** @exotic */
export class JsModuleNamespace extends JsExotic {
  /** In the order of their code units. */
  names: List<string> = new List<string>();
  /** For each name, a function that reads the binding, and throws if it is not initialised. */
  getters: List<unknown> = new List<unknown>();

  /** The index of the first name that is not before this one. */
  search(name: string): i32 {
    let low: i32 = 0;
    let high: i32 = this.names.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareStrings(this.names.get(middle), name) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  override getPrototypeOf(): JsObject | null {
    return null;
  }

  override setPrototypeOf(prototype: JsObject | null): boolean {
    return prototype === null;
  }

  override isExtensible(): boolean {
    return false;
  }

  override preventExtensions(): boolean {
    return true;
  }

  override getOwnProperty(key: string | symbol): Descriptor | null {
    if (!this.has(key)) return null;
    const attributes = typeof key === "string" ? WRITABLE | ENUMERABLE : 0;
    return new Descriptor(this.get(key), HOLE, HOLE, attributes, ALL_ATTRIBUTES);
  }

  override defineOwnProperty(key: string | symbol, descriptor: Descriptor): boolean {
    const current = this.getOwnProperty(key);
    if (current === null || descriptor.getter !== HOLE || descriptor.setter !== HOLE) return false;
    if (((descriptor.attributes ^ current.attributes) & descriptor.specified) !== 0) return false;
    return descriptor.value === HOLE || sameValue(descriptor.value, current.value);
  }

  override has(key: string | symbol): boolean {
    if (typeof key !== "string") return key === toStringTagSymbol;
    const index = this.search(key);
    return index < this.names.length && this.names.get(index) === key;
  }

  override get(key: string | symbol): unknown {
    if (!this.has(key)) return undefined;
    return typeof key === "string" ? call(this.getters.get(this.search(key)), undefined) : "Module";
  }

  override set(_key: string | symbol): boolean {
    return false;
  }

  override setFailure(name: string): string {
    return this.has(name)
      ? `Cannot assign to read only property '${name}' of object '[object Module]'`
      : `Cannot add property ${name}, object is not extensible`;
  }

  override delete(key: string | symbol): boolean {
    return !this.has(key);
  }

  override ownKeys(): JsArray {
    const keys: JsArray = [];
    for (let i = 0; i < this.names.length; i++) arrayAppend(keys, this.names.get(i));
    arrayAppend(keys, toStringTagSymbol);
    return keys;
  }
}

export function newModuleNamespace(): JsModuleNamespace {
  return new JsModuleNamespace(null);
}

/** Quickest when the names come in order, as the lowering's do. */
export function addModuleExport(namespace: JsModuleNamespace, name: string, getter: unknown): void {
  const names = namespace.names;
  const getters = namespace.getters;
  const index = namespace.search(name);
  names.push(name);
  getters.push(getter);
  for (let i = names.length - 1; i > index; i--) {
    names.set(i, names.get(i - 1));
    getters.set(i, getters.get(i - 1));
  }
  names.set(index, name);
  getters.set(index, getter);
}

const SLASH = 0x2f;

/** `path` is where the module's source was when the program was built. `resolve` is undefined if nothing can read it. */
export function newImportMeta(
  path: string,
  url: string,
  isMain: boolean,
  resolve: unknown,
): JsObject {
  let slash = path.length - 1;
  while (slash > 0 && codeUnitAt(path, slash) !== SLASH) slash--;
  const meta = new JsObject(null);
  createDataProperty(meta, "dirname", substring(path, 0, max(slash, 1)));
  createDataProperty(meta, "filename", path);
  createDataProperty(meta, "main", isMain);
  createDataProperty(meta, "resolve", resolve);
  createDataProperty(meta, "url", url);
  return meta;
}
