import { IteratorPrototype } from "../../core/intrinsics.ts";
import { codeUnitAt, stringFromUnit, substring } from "../../core/strings.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import { BuiltinIterator, stepBuiltin } from "../../language/iteration.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { throwIncompatibleReceiver } from "../object/checks.ts";
import { codePointStartingAt, unitCountOf } from "../unicode/code-points.ts";

const StringIteratorPrototype = builtinObject(IteratorPrototype);

export class JsStringIterator extends BuiltinIterator {
  text: string;
  /** Where the current character starts and ends. */
  start: i32 = 0;
  end: i32 = 0;

  constructor(text: string) {
    super(StringIteratorPrototype);
    this.text = text;
  }

  advance(): boolean {
    const start = this.end;
    if (start >= this.text.length) return false;
    this.start = start;
    this.end = start + unitCountOf(codePointStartingAt(this.text, start));
    return true;
  }

  current(): unknown {
    if (this.end - this.start === 1) return stringFromUnit(codeUnitAt(this.text, this.start));
    return substring(this.text, this.start, this.end);
  }

  hasOwnNext(next: unknown): boolean {
    return next === stringIteratorNext;
  }
}

/** @name next */
function stringIteratorNext(this: unknown): unknown {
  if (!(this instanceof JsStringIterator)) {
    throwIncompatibleReceiver("String Iterator.prototype.next", this);
  }
  return stepBuiltin(this);
}

defineMembers(StringIteratorPrototype, { next: stringIteratorNext });
defineMembers(StringIteratorPrototype, { [toStringTagSymbol]: "String Iterator" }, CONFIGURABLE);
