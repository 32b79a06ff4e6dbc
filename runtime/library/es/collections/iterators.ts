import { IteratorPrototype } from "../../core/intrinsics.ts";
import { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { BuiltinIterator, stepBuiltin } from "../../language/iteration.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { ITERATE_ENTRIES, ITERATE_KEYS, ITERATE_VALUES } from "../array/iterator.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { EntryCursor, JsCollection, JsMap } from "./structs.ts";

export abstract class JsCollectionIterator extends BuiltinIterator {
  cursor: EntryCursor;
  kind: i32;
  finished: boolean = false;

  constructor(prototype: JsObject, collection: JsCollection, kind: i32) {
    super(prototype);
    this.cursor = new EntryCursor(collection);
    this.kind = kind;
  }

  advance(): boolean {
    if (this.finished) return false;
    if (this.cursor.advance()) return true;
    this.finished = true;
    return false;
  }
}

export class JsMapIterator extends JsCollectionIterator {
  current(): unknown {
    const cursor = this.cursor;
    if (this.kind === ITERATE_KEYS) return cursor.key();
    const value = cast<JsMap>(cursor.collection).values[cursor.entry];
    return this.kind === ITERATE_VALUES ? value : [cursor.key(), value];
  }

  hasOwnNext(next: unknown): boolean {
    return next === mapIteratorNext;
  }
}

export class JsSetIterator extends JsCollectionIterator {
  current(): unknown {
    const key = this.cursor.key();
    return this.kind === ITERATE_ENTRIES ? [key, key] : key;
  }

  hasOwnNext(next: unknown): boolean {
    return next === setIteratorNext;
  }
}

/** @name next */
function mapIteratorNext(this: unknown): unknown {
  if (!(this instanceof JsMapIterator)) {
    throwIncompatibleReceiver("Map Iterator.prototype.next", this);
  }
  return stepBuiltin(this);
}

/** @name next */
function setIteratorNext(this: unknown): unknown {
  if (!(this instanceof JsSetIterator)) {
    throwIncompatibleReceiver("Set Iterator.prototype.next", this);
  }
  return stepBuiltin(this);
}

export const MapIteratorPrototype = builtinObject(IteratorPrototype);
defineMembers(MapIteratorPrototype, { next: mapIteratorNext });
defineMembers(MapIteratorPrototype, { [toStringTagSymbol]: "Map Iterator" }, CONFIGURABLE);

export const SetIteratorPrototype = builtinObject(IteratorPrototype);
defineMembers(SetIteratorPrototype, { next: setIteratorNext });
defineMembers(SetIteratorPrototype, { [toStringTagSymbol]: "Set Iterator" }, CONFIGURABLE);
