// console.table.

import {
  arrayAppend,
  arrayElement,
  createDataProperty,
  enumerableKeyCandidates,
  get,
  hasOwn,
  isCallable,
  isObject,
  isOwnEnumerable,
  toText,
} from "../../core/operations.ts";
import { JsArray, JsObject, JsTypedArray } from "../../core/structs.ts";
import { isArray } from "../../es/array/is-array.ts";
import { ITERATE_ENTRIES, ITERATE_KEYS, ITERATE_VALUES } from "../../es/array/iterator.ts";
import { JsCollectionIterator } from "../../es/collections/iterators.ts";
import { EntryCursor, JsCollection, JsMap } from "../../es/collections/structs.ts";
import { listFromArrayLike } from "../../es/conversions.ts";
import { List } from "../../support/list.ts";
import { ASSIGNED_ATTRIBUTES } from "../attributes.ts";
import { usesColors } from "../colors.ts";
import { throwArgumentType } from "../errors.ts";
import { cursorValue, remainingEntries } from "../inspect/collections.ts";
import { Inspector } from "../inspect/inspector.ts";
import { formatValue } from "../inspect/value.ts";
import { STDOUT } from "../output.ts";
import { consoleObject, printThrough } from "./console.ts";
import { Grid, GridColumn } from "./grid.ts";

const MOST_KEYS_IN_CELL = 2;
const MOST_ELEMENTS_IN_CELL = 3;

function enumerableNames(object: JsObject): JsArray {
  const candidates = enumerableKeyCandidates(object, false);
  const names: JsArray = [];
  for (let i = 0; i < candidates.length; i++) {
    const name = arrayElement(candidates, i);
    if (isOwnEnumerable(object, name)) arrayAppend(names, name);
  }
  return names;
}

/** @shared */
function cellText(value: unknown): string {
  const inspector = new Inspector(usesColors(STDOUT));
  const isRecord =
    isObject(value) && !isCallable(value) && !isArray(value) && !(value instanceof JsTypedArray);
  inspector.depth = isRecord && enumerableNames(value).length > MOST_KEYS_IN_CELL ? -1 : 0;
  inspector.maxArrayLength = MOST_ELEMENTS_IN_CELL;
  inspector.layout.breakLength = Infinity;
  return formatValue(inspector, value, 0);
}

/** A map's entries take two columns, and a set's take two rows. */
function collectionGrid(cursor: EntryCursor | null, isMap: boolean, kind: i32): Grid {
  const indices = new GridColumn("(iteration index)");
  const keys = new GridColumn("Key");
  const values = new GridColumn("Values");
  const hasKeys = isMap && kind === ITERATE_ENTRIES;
  const rowsEach = !isMap && kind === ITERATE_ENTRIES ? 2 : 1;
  let row: i32 = 0;
  while (cursor !== null && cursor.advance()) {
    const value = kind === ITERATE_KEYS ? cursor.key() : cursorValue(cursor);
    if (hasKeys) keys.put(row, cellText(cursor.key()));
    for (let i = 0; i < rowsEach; i++, row++) {
      indices.put(row, cellText(row));
      values.put(row, cellText(value));
    }
  }
  const grid = new Grid(indices);
  if (hasKeys) grid.add(keys);
  grid.add(values);
  return grid;
}

/** The columns of a table of records. */
class NamedColumns {
  columns: List<GridColumn> = new List<GridColumn>();
  /** Maps each name to its place in `columns`. Its keys have the order that the table shows. */
  places: JsObject = new JsObject(null);

  named(name: string): GridColumn {
    const place = get(this.places, name);
    if (isInt32(place)) return this.columns.get(place);
    const column = new GridColumn(name);
    createDataProperty(this.places, name, this.columns.length);
    this.columns.push(column);
    return column;
  }

  putRecord(row: i32, record: unknown, names: JsArray): void {
    for (let i = 0; i < names.length; i++) {
      const name = toText(arrayElement(names, i));
      const isPresent = isObject(record) && hasOwn(record, name);
      this.named(name).put(row, isPresent ? cellText(get(record, name)) : "");
    }
  }
}

function recordGrid(data: JsObject, wanted: JsArray | null): Grid {
  const indices = new GridColumn("(index)");
  const values = new GridColumn("Values");
  const named = new NamedColumns();
  const rows = enumerableNames(data);
  for (let row: i32 = 0; row < rows.length; row++) {
    const index = cast<string>(arrayElement(rows, row));
    const item = get(data, index);
    indices.put(row, index);
    if (wanted !== null) named.putRecord(row, item, wanted);
    else if (isObject(item)) named.putRecord(row, item, enumerableNames(item));
    else values.put(row, cellText(item));
  }
  const grid = new Grid(indices);
  const names = enumerableNames(named.places);
  for (let i = 0; i < names.length; i++)
    grid.add(named.named(cast<string>(arrayElement(names, i))));
  if (values.cells.length > 0) grid.add(values);
  return grid;
}

function gridOf(data: JsObject, wanted: unknown): Grid {
  if (data instanceof JsCollection) {
    const isMap = data instanceof JsMap;
    return collectionGrid(new EntryCursor(data), isMap, isMap ? ITERATE_ENTRIES : ITERATE_VALUES);
  }
  if (data instanceof JsCollectionIterator) {
    const isMap = data.cursor.collection instanceof JsMap;
    return collectionGrid(remainingEntries(data), isMap, data.kind);
  }
  return recordGrid(data, wanted === undefined ? null : listFromArrayLike(wanted));
}

/** The table's text, or the data itself if it makes no table. */
export function tabulated(data: unknown, properties: unknown): unknown {
  if (properties !== undefined && !isArray(properties)) {
    throwArgumentType("properties", "an instance of Array", properties);
  }
  return isObject(data) && !isCallable(data) ? gridOf(data, properties).draw() : data;
}

defineMembers(
  consoleObject,
  {
    table(this: unknown, data?: unknown, properties?: unknown): void {
      printThrough("log", [tabulated(data, properties)]);
    },
  },
  ASSIGNED_ATTRIBUTES,
);
