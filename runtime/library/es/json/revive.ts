// JSON.parse with a reviver, which is shown the source text of each primitive that is unchanged.

import { sameValue } from "../../core/equality.ts";
import { ObjectPrototype } from "../../core/intrinsics.ts";
import {
  arrayElement,
  createDataProperty,
  defineOwnProperty,
  getListed,
  isObject,
  toText,
  tryDelete,
} from "../../core/operations.ts";
import { type JsFunction, JsObject } from "../../core/structs.ts";
import { CONFIGURABLE, Descriptor, ENUMERABLE, WRITABLE } from "../../support/descriptor.ts";
import { List } from "../../support/list.ts";
import { isArray } from "../array/is-array.ts";
import { lengthOf } from "../conversions.ts";
import { enumerableOwnNames } from "../object/enumeration.ts";
import { parseJson } from "./parse.ts";
import type { JsonScanner } from "./scanner.ts";

const ALL = WRITABLE | ENUMERABLE | CONFIGURABLE;

/** The specification's JSON Parse Record. */
class ParseRecord {
  value: unknown;
  source: string = "";
  /** For an object or array: under each member's key, the number of that member's record. */
  members: JsObject | null = null;
  parent: ParseRecord | null;

  constructor(value: unknown, parent: ParseRecord | null) {
    this.value = value;
    this.parent = parent;
  }
}

export class SourceRecorder {
  records: List<ParseRecord> = new List<ParseRecord>();
  /** The record of the object or array that is being parsed. */
  open: ParseRecord;

  constructor(holder: ParseRecord) {
    this.open = holder;
  }

  record(scanner: JsonScanner, key: unknown, value: unknown): void {
    const record = new ParseRecord(value, this.open);
    createDataProperty((this.open.members ??= new JsObject(null)), key, this.records.length);
    this.records.push(record);
    if (isObject(value)) this.open = record;
    else record.source = scanner.source();
  }

  close(): void {
    this.open = this.open.parent as ParseRecord;
  }

  /** The record of a member, unless the member has been replaced since it was parsed. */
  find(holder: ParseRecord | null, key: string, value: unknown): ParseRecord | null {
    if (holder === null || holder.members === null) return null;
    const number = getListed(holder.members, key);
    if (!isInt32(number)) return null;
    const record = this.records.get(number);
    return sameValue(record.value, value) ? record : null;
  }
}

class Revival {
  reviver: JsFunction;
  recorder: SourceRecorder;

  constructor(reviver: JsFunction, recorder: SourceRecorder) {
    this.reviver = reviver;
    this.recorder = recorder;
  }
}

export function parseAndRevive(text: string, reviver: JsFunction): unknown {
  const holder = new JsObject(ObjectPrototype);
  const record = new ParseRecord(holder, null);
  const recorder = new SourceRecorder(record);
  createDataProperty(holder, "", parseJson(text, recorder));
  return internalize(new Revival(reviver, recorder), holder, record, "");
}

/**
 * InternalizeJSONProperty.
 * @shared
 */
function internalize(
  revival: Revival,
  holder: JsObject,
  holderRecord: ParseRecord | null,
  key: string,
): unknown {
  const value = getListed(holder, key);
  const record = revival.recorder.find(holderRecord, key, value);
  const context = new JsObject(ObjectPrototype);
  if (isObject(value)) reviveMembers(revival, value, record);
  else if (record !== null) createDataProperty(context, "source", record.source);
  return call(revival.reviver, holder, key, value, context);
}

function reviveMembers(revival: Revival, object: JsObject, record: ParseRecord | null): void {
  const keys = isArray(object) ? null : enumerableOwnNames(object);
  const count = keys === null ? lengthOf(object) : keys.length;
  for (let i = 0; i < count; i++) {
    const key = toText(keys === null ? i : arrayElement(keys, i));
    const value = internalize(revival, object, record, key);
    if (value === undefined) tryDelete(object, key);
    else defineOwnProperty(object, key, new Descriptor(value, HOLE, HOLE, ALL, ALL));
  }
}
