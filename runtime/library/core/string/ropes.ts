// @opaque
// Concatenation. Joining long strings makes a rope, which is copied out when it is first read. A
// string that keeps being extended gets a buffer with room to spare, and the next piece is written
// there, so `s += x` is linear however often `s` is read.

import { JsString } from "../structs.ts";
import { checkStringLength, copyUnits, MAX_STRING_LENGTH, stringFromBytes } from "./flat.ts";

/** Anything shorter is cheaper to copy than to describe. */
const SHORTEST_ROPE = 24;
/** The most that is copied on the guess that a string is being built up. */
const LONGEST_EAGER_COPY = 256;
/** The room that a new buffer has at least, in code units. It lets `appendBytes` take its quick way. */
const LEAST_ROOM = 16;

class JsRope extends JsString {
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
  if (!left.ownsEnd || right.bytes === null || left.wide !== right.wide) return join(left, right);
  const bytes = cast<Bytes>(left.bytes);
  const shift = left.wide ? 1 : 0;
  const length = left.length + right.length;
  if (length > bytes.length >> shift) return join(left, right);
  appendBytes(bytes, left.length << shift, right.bytes, right.offset, right.length << shift);
  left.ownsEnd = false;
  return ownerOf(bytes, length, left.wide);
}

/** @inline */
function ownerOf(bytes: Bytes, length: i32, wide: boolean): string {
  const text = stringFromBytes(bytes, 0, length, wide);
  cast<JsString>(text).ownsEnd = true;
  return text;
}

function join(left: JsString, right: JsString): string {
  if (left.length === 0) return cast<string>(right);
  if (right.length === 0) return cast<string>(left);
  const length = left.length + right.length;
  if (length < SHORTEST_ROPE && !left.ownsEnd && !left.wide && !right.wide) {
    const bytes = newBytes((length + LEAST_ROOM) & -8);
    appendBytes(bytes, 0, cast<Bytes>(left.bytes), left.offset, left.length);
    appendBytes(bytes, left.length, cast<Bytes>(right.bytes), right.offset, right.length);
    return ownerOf(bytes, length, false);
  }
  checkStringLength(length);
  const isBuiltUp = right.length <= LONGEST_EAGER_COPY && (left.ownsEnd || looksBuiltUp(left));
  if (isBuiltUp || length < SHORTEST_ROPE) return extend(left, flatten(cast<string>(right)));
  return cast<string>(new JsRope(left, right));
}

/** Whether it is a short rope that has been extended before. */
function looksBuiltUp(text: JsString): boolean {
  if (text.bytes !== null || text.length > LONGEST_EAGER_COPY) return false;
  return cast<JsString>(cast<JsRope>(text).left).bytes === null;
}

function extend(left: JsString, right: JsString): string {
  const length = left.length + right.length;
  const wide = left.wide || right.wide;
  const bytes = continueBuffer(flatten(cast<string>(left)), length, wide, true);
  copyUnits(bytes, wide ? left.length * 2 : left.length, wide, right, 0, right.length);
  return ownerOf(bytes, length, wide);
}

/** A buffer for so many code units that starts with the flat string `head`: that string's own if it can be. */
function continueBuffer(head: JsString, length: i32, wide: boolean, leaveRoom: boolean): Bytes {
  const shift = wide ? 1 : 0;
  const own = cast<Bytes>(head.bytes);
  const fits = head.ownsEnd && head.wide === wide && length <= own.length >> shift;
  head.ownsEnd = false;
  if (fits) return own;
  const room = (length < LONGEST_EAGER_COPY ? length : length >> 1) + LEAST_ROOM;
  const roomy = leaveRoom ? length + room : length;
  const bytes = newBytes((roomy < MAX_STRING_LENGTH ? roomy : MAX_STRING_LENGTH) << shift);
  copyUnits(bytes, 0, wide, head, 0, head.length);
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
  const mayGrow = head.ownsEnd || head instanceof JsRope;
  const bytes = continueBuffer(head, rope.length, rope.wide, mayGrow);
  let node = rope;
  for (;;) {
    const left = cast<JsString>(node.left);
    writeString(bytes, left.length, rope.wide, cast<JsString>(node.right));
    if (identical(left, head)) break;
    node = cast<JsRope>(left);
  }
  rope.bytes = bytes;
  rope.ownsEnd = mayGrow;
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
  flat.ownsEnd = false;
  flat.bytes = bytes;
  flat.offset = offset;
}
