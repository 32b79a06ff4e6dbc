// @opaque
// The array indices among an object's own keys, in ascending order.

import { indexOfKey } from "../property/keys.ts";
import { listedInfo } from "../property/own.ts";
import { JsArray, type JsObject, JsStringWrapper, JsTypedArray } from "../structs.ts";

export class IndexList {
  /** Holds doubles because an index may be past the int32s. */
  items: Float64s = newFloat64s(0);
  length: i32 = 0;
  isSorted: boolean = true;

  push(index: i53): void {
    const length = this.length;
    if (length === this.items.length) {
      const grown = newFloat64s(length * 2 + 8);
      for (let i = 0; i < length; i++) grown[i] = this.items[i];
      this.items = grown;
    }
    if (length > 0 && index < this.items[length - 1]) this.isSorted = false;
    this.items[length] = index;
    this.length = length + 1;
  }
}

/** Those from `from` up to `to`, of an object that is not exotic. */
export function ownIndices(object: JsObject, from: i53, to: i53): IndexList {
  const list = new IndexList();
  const limit = unlistedLimit(object);
  for (let index: i53 = from; index < to && index < limit; index++) {
    if (!(object instanceof JsArray) || object.elements[index] !== HOLE) list.push(index);
  }
  const shape = object.shape;
  if (to - from < shape.count && to <= 2147483647) {
    for (let index: i32 = from; index < to; index++) {
      if (listedInfo(object, index) >= 0) list.push(index);
    }
  } else {
    for (let position = 0; position < shape.count; position++) {
      const index = indexOfKey(shape.keys[position]);
      if (index >= from && index < to) list.push(index);
    }
  }
  if (!list.isSorted) heapSort(list.items, list.length);
  return list;
}

/** The indices that the shape does not list are below this. */
export function unlistedLimit(object: JsObject): i32 {
  if (object instanceof JsArray) return object.elements.length;
  if (object instanceof JsTypedArray) return object.currentLength();
  return object instanceof JsStringWrapper ? object.value.length : 0;
}

function heapSort(items: Float64s, length: i32): void {
  for (let root = (length >> 1) - 1; root >= 0; root--) siftDown(items, root, length, items[root]);
  for (let end = length - 1; end > 0; end--) {
    const displaced = items[end];
    items[end] = items[0];
    siftDown(items, 0, end, displaced);
  }
}

function siftDown(items: Float64s, root: i32, length: i32, item: number): void {
  let parent: i32 = root;
  for (let child: i32 = root * 2 + 1; child < length; child = parent * 2 + 1) {
    if (child + 1 < length && items[child + 1] > items[child]) child++;
    if (items[child] <= item) break;
    items[parent] = items[child];
    parent = child;
  }
  items[parent] = item;
}
