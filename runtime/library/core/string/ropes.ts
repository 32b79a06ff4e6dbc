// @opaque
// Concatenation. Joining long strings makes a rope, which is copied out when it is first read. A
// string that keeps being extended gets a buffer with room to spare, and the next piece is written
// there, so `s += x` is linear however often `s` is read.

import { JsString } from "../structs.ts";
import { checkStringLength, copyUnits, MAX_STRING_LENGTH, stringFromBytes } from "./flat.ts";
import { copyText } from "./short.ts";

/** Anything shorter is cheaper to copy than to describe. */
const SHORTEST_ROPE = 24;
/** The most that is copied on the guess that a string is being built up. */
const LONGEST_EAGER_COPY = 256;
const NOT_OWNER = -1;

/** A string that may own the unused end of its buffer. At most one string owns it at a time. */
class JsGrowingString extends JsString {
  /** How many more code units fit, or NOT_OWNER. */
  spare: i32 = NOT_OWNER;
}

class JsRope extends JsGrowingString {
  /** Both are null once the rope is flat. */
  left: JsString | null;
  right: JsString | null;

  constructor(left: JsString, right: JsString) {
    super();
    this.length = left.length + right.length;
    this.wide = left.wide || right.wide;
    this.left = left;
    this.right = right;
  }
}

export function concat(first: string, second: string): string {
  const left = cast<JsString>(first);
  const right = cast<JsString>(second);
  if (left.length === 0) return second;
  if (right.length === 0) return first;
  const length = left.length + right.length;
  if (length < SHORTEST_ROPE) return joinFlat(left, right);
  checkStringLength(length);
  if (left instanceof JsGrowingString && right.length <= LONGEST_EAGER_COPY) {
    if (left.spare !== NOT_OWNER || looksBuiltUp(left)) return extend(left, flatten(second));
  }
  return cast<string>(new JsRope(left, right));
}

function joinFlat(left: JsString, right: JsString): string {
  const length = left.length + right.length;
  const wide = left.wide || right.wide;
  const bytes = newBytes(wide ? length * 2 : length);
  if (wide) {
    copyUnits(bytes, 0, true, left, 0, left.length);
    copyUnits(bytes, left.length * 2, true, right, 0, right.length);
  } else {
    copyText(bytes, 0, cast<Bytes>(left.bytes), left.offset, left.length);
    copyText(bytes, left.length, cast<Bytes>(right.bytes), right.offset, right.length);
  }
  return stringFromBytes(bytes, 0, length, wide);
}

/** Whether it is a short rope that has been extended before. */
function looksBuiltUp(text: JsString): boolean {
  if (text.bytes !== null || text.length > LONGEST_EAGER_COPY) return false;
  return cast<JsString>(cast<JsRope>(text).left).bytes === null;
}

function extend(left: JsGrowingString, right: JsString): string {
  const result = new JsGrowingString();
  result.length = left.length + right.length;
  result.wide = left.wide || right.wide;
  const bytes = continueBuffer(result, flatten(cast<string>(left)), true);
  const at = result.wide ? left.length * 2 : left.length;
  copyUnits(bytes, at, result.wide, right, 0, right.length);
  return cast<string>(result);
}

/** Gives `whole` a buffer that starts with the flat string `head`: that string's own if it can. */
function continueBuffer(whole: JsGrowingString, head: JsString, leaveRoom: boolean): Bytes {
  if (head instanceof JsGrowingString) {
    const spare = head.spare - (whole.length - head.length);
    head.spare = NOT_OWNER;
    if (spare >= 0 && head.wide === whole.wide) {
      whole.spare = spare;
      whole.bytes = head.bytes;
      return cast<Bytes>(head.bytes);
    }
  }
  const roomy = leaveRoom ? whole.length + (whole.length >> 1) + 16 : whole.length;
  const capacity = roomy < MAX_STRING_LENGTH ? roomy : MAX_STRING_LENGTH;
  const bytes = newBytes(whole.wide ? capacity * 2 : capacity);
  copyUnits(bytes, 0, whole.wide, head, 0, head.length);
  whole.spare = leaveRoom ? capacity - whole.length : NOT_OWNER;
  whole.bytes = bytes;
  return bytes;
}

/**
 * The same string, with its `bytes` present.
 * @inline
 */
export function flatten(text: string): JsString {
  const flat = cast<JsString>(text);
  if (flat.bytes === null) flattenRope(cast<JsRope>(flat));
  return flat;
}

/** @cold */
function flattenRope(rope: JsRope): void {
  let head = cast<JsString>(rope.left);
  while (head.bytes === null) head = cast<JsString>(cast<JsRope>(head).left);
  // A head that was itself a concatenation has been read and then extended, and may be again.
  const bytes = continueBuffer(rope, head, head instanceof JsGrowingString);
  let node = rope;
  for (;;) {
    const left = cast<JsString>(node.left);
    writeString(bytes, left.length, rope.wide, cast<JsString>(node.right));
    if (identical(left, head)) break;
    node = cast<JsRope>(left);
  }
  rope.left = null;
  rope.right = null;
}

/**
 * Writes a string at a position counted in code units. It recurses only into the shorter half of a
 * rope, so never more than 29 calls deep.
 */
function writeString(bytes: Bytes, position: i32, wide: boolean, text: JsString): void {
  let node = text;
  let at: i32 = position;
  while (node.bytes === null) {
    const left = cast<JsString>(cast<JsRope>(node).left);
    const right = cast<JsString>(cast<JsRope>(node).right);
    if (left.length <= right.length) {
      writeString(bytes, at, wide, left);
      at += left.length;
      node = right;
    } else {
      writeString(bytes, at + left.length, wide, right);
      node = left;
    }
  }
  copyUnits(bytes, wide ? at * 2 : at, wide, node, 0, node.length);
}

/** Points a flat string at another copy of its text, which has the same width. */
export function moveText(flat: JsString, bytes: Bytes, offset: i32): void {
  if (flat instanceof JsGrowingString) flat.spare = NOT_OWNER;
  flat.bytes = bytes;
  flat.offset = offset;
}
