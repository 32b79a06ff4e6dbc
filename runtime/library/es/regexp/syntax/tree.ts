// @opaque
// A parsed pattern. The flags i, m and s have been applied, so no node depends on them.

import type { CodePointSet } from "../../unicode/tables.ts";

export class PatternNode {
  /** The neighbours in the enclosing sequence or choice. */
  next: PatternNode | null = null;
  previous: PatternNode | null = null;
  canBeEmpty: boolean = true;
  alwaysEmpty: boolean = false;
}

/** Matches one character of a set. */
export class SetPattern extends PatternNode {
  points: CodePointSet;

  constructor(points: CodePointSet) {
    super();
    this.points = points;
    this.canBeEmpty = false;
  }
}

export class PatternList extends PatternNode {
  first: PatternNode | null = null;
  last: PatternNode | null = null;

  link(node: PatternNode): void {
    const last = this.last;
    if (last === null) this.first = node;
    else last.next = node;
    node.previous = last;
    this.last = node;
    this.alwaysEmpty = node.alwaysEmpty && (last === null || this.alwaysEmpty);
  }

  /** The only member, or else the list itself. */
  simplest(): PatternNode {
    const first = this.first;
    return first !== null && first === this.last ? first : this;
  }
}

export class SequencePattern extends PatternList {
  constructor() {
    super();
    this.alwaysEmpty = true;
  }

  add(node: PatternNode): void {
    this.link(node);
    if (!node.canBeEmpty) this.canBeEmpty = false;
  }
}

export class ChoicePattern extends PatternList {
  constructor() {
    super();
    this.canBeEmpty = false;
  }

  add(node: PatternNode): void {
    this.link(node);
    if (node.canBeEmpty) this.canBeEmpty = true;
  }
}

export class CapturePattern extends PatternNode {
  body: PatternNode;
  group: i32;

  constructor(body: PatternNode, group: i32) {
    super();
    this.body = body;
    this.group = group;
    this.canBeEmpty = body.canBeEmpty;
    this.alwaysEmpty = body.alwaysEmpty;
  }
}

export class RepeatPattern extends PatternNode {
  body: PatternNode;
  least: i32;
  most: i32;
  greedy: boolean = true;
  /** The groups inside the body are those from `firstGroup` up to `endGroup`. */
  firstGroup: i32 = 0;
  endGroup: i32 = 0;

  constructor(body: PatternNode, least: i32, most: i32) {
    super();
    this.body = body;
    this.least = least;
    this.most = most;
    this.canBeEmpty = least === 0 || body.canBeEmpty;
    this.alwaysEmpty = most === 0 || body.alwaysEmpty;
  }
}

export const AT_INPUT_START = 0;
export const AT_INPUT_END = 1;
export const AT_LINE_START = 2;
export const AT_LINE_END = 3;
export const AT_WORD_BOUNDARY = 4;
export const NOT_AT_WORD_BOUNDARY = 5;
/** Added to either of the last two when the long s and the Kelvin sign count as word characters. */
export const WITH_FOLDED_WORDS = 2;

export class AssertionPattern extends PatternNode {
  kind: i32;

  constructor(kind: i32) {
    super();
    this.kind = kind;
    this.alwaysEmpty = true;
  }
}

export class LookaroundPattern extends PatternNode {
  body: PatternNode;
  behind: boolean;
  negative: boolean;

  constructor(body: PatternNode, behind: boolean, negative: boolean) {
    super();
    this.body = body;
    this.behind = behind;
    this.negative = negative;
    this.alwaysEmpty = true;
  }
}

/** Refers to a group by number, or to all the groups of a name. */
export class BackreferencePattern extends PatternNode {
  group: i32;
  name: string | null;
  ignoreCase: boolean;

  constructor(group: i32, name: string | null, ignoreCase: boolean) {
    super();
    this.group = group;
    this.name = name;
    this.ignoreCase = ignoreCase;
  }
}
