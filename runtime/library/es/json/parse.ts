// Builds the values that the scanner reports.

import { ObjectPrototype } from "../../core/intrinsics.ts";
import { arrayAppend, createDataProperty, newArray } from "../../core/operations.ts";
import { JsArray, JsObject } from "../../core/structs.ts";
import { List } from "../../support/list.ts";
import type { SourceRecorder } from "./revive.ts";
import {
  AT_JSON_ARRAY,
  AT_JSON_CLOSE,
  AT_JSON_NULL,
  AT_JSON_NUMBER,
  AT_JSON_OBJECT,
  AT_JSON_STRING,
  AT_JSON_TRUE,
  JsonScanner,
} from "./scanner.ts";

/** The recorder, if there is one, is told of each value. */
export function parseJson(text: string, recorder: SourceRecorder | null): unknown {
  const scanner = new JsonScanner(text);
  const event = scanner.next();
  const root = valueAt(scanner, event);
  if (recorder !== null) recorder.record(scanner, "", root);
  if (root instanceof JsObject) parseMembers(scanner, root, recorder);
  scanner.requireEnd();
  return root;
}

function parseMembers(scanner: JsonScanner, root: JsObject, recorder: SourceRecorder | null): void {
  const outer = new List<JsObject>();
  let container = root;
  for (;;) {
    const event = scanner.next();
    if (event === AT_JSON_CLOSE) {
      if (outer.length === 0) return;
      if (recorder !== null) recorder.close();
      container = outer.pop();
      continue;
    }
    const value = valueAt(scanner, event);
    if (recorder !== null) {
      recorder.record(
        scanner,
        container instanceof JsArray ? container.length : scanner.key,
        value,
      );
    }
    if (container instanceof JsArray) arrayAppend(container, value);
    else createDataProperty(container, scanner.key, value);
    if (value instanceof JsObject) {
      outer.push(container);
      container = value;
    }
  }
}

/**
 * An object or array is still empty.
 * @inline
 */
function valueAt(scanner: JsonScanner, event: i32): unknown {
  if (event === AT_JSON_STRING) return scanner.readString();
  if (event === AT_JSON_NUMBER) return scanner.readNumber();
  if (event === AT_JSON_OBJECT) return new JsObject(ObjectPrototype);
  if (event === AT_JSON_ARRAY) return newArray(0);
  return event === AT_JSON_NULL ? null : event === AT_JSON_TRUE;
}
