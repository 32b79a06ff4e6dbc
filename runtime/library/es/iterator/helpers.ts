// The methods of Iterator.prototype that make a lazy iterator of another.

import { describe, throwTypeError } from "../../core/errors.ts";
import { IteratorPrototype } from "../../core/intrinsics.ts";
import { isObject, toBoolean } from "../../core/operations.ts";
import { JsObject } from "../../core/structs.ts";
import { toStringTagSymbol } from "../../core/symbols.ts";
import {
  advanceIterator,
  BuiltinIterator,
  closeIterator,
  closeIteratorAfterThrow,
  IteratorRecord,
  iteratorResult,
  iteratorValue,
  openIteratorDirect,
  stepBuiltin,
} from "../../language/iteration.ts";
import { CONFIGURABLE } from "../../support/descriptor.ts";
import { openForCallback, thisIterator, toLimit, visitOrClose } from "./arguments.ts";
import { openFlattenable } from "./constructor.ts";

abstract class JsIteratorHelper extends BuiltinIterator {
  source: IteratorRecord;
  value!: unknown;
  started: boolean = false;
  running: boolean = false;
  finished: boolean = false;

  constructor(prototype: JsObject, source: IteratorRecord) {
    super(prototype);
    this.source = source;
  }

  /** Sets `value` and gives true, or gives false at the end. */
  abstract produce(): boolean;

  close(): void {
    closeIterator(this.source);
  }

  override advance(): boolean {
    requireIdle(this);
    if (this.finished) return false;
    this.started = true;
    this.running = true;
    // Stays set if `produce` throws.
    this.finished = true;
    try {
      this.finished = !this.produce();
    } finally {
      this.running = false;
    }
    return !this.finished;
  }

  override current(): unknown {
    return this.value;
  }

  override hasOwnNext(next: unknown): boolean {
    return next === helperNext;
  }
}

abstract class JsCallbackHelper extends JsIteratorHelper {
  callback: unknown;
  index: i53 = 0;

  constructor(prototype: JsObject, source: IteratorRecord, callback: unknown) {
    super(prototype, source);
    this.callback = callback;
  }
}

class JsMapHelper extends JsCallbackHelper {
  override produce(): boolean {
    if (!advanceIterator(this.source)) return false;
    const value = iteratorValue(this.source);
    this.value = visitOrClose(this.source, this.callback, value, this.index++);
    return true;
  }
}

class JsFilterHelper extends JsCallbackHelper {
  override produce(): boolean {
    while (advanceIterator(this.source)) {
      const value = iteratorValue(this.source);
      this.value = value;
      if (toBoolean(visitOrClose(this.source, this.callback, value, this.index++))) return true;
    }
    return false;
  }
}

class JsFlatMapHelper extends JsCallbackHelper {
  inner: IteratorRecord | null = null;

  override produce(): boolean {
    // The source's own failures leave its record done, so only the others close it.
    try {
      while (this.inner === null || !advanceIterator(this.inner)) {
        if (!advanceIterator(this.source)) return false;
        const mapped = call(this.callback, undefined, iteratorValue(this.source), this.index++);
        if (!isObject(mapped)) throwTypeError("Iterator.prototype.flatMap called on non-object");
        this.inner = openFlattenable(mapped);
      }
      this.value = iteratorValue(this.inner);
      return true;
    } catch (error) {
      closeIteratorAfterThrow(this.source);
      throw error;
    }
  }

  override close(): void {
    try {
      if (this.inner !== null) closeIterator(this.inner);
    } catch (error) {
      closeIteratorAfterThrow(this.source);
      throw error;
    }
    closeIterator(this.source);
  }
}

abstract class JsCountingHelper extends JsIteratorHelper {
  remaining: number;

  constructor(prototype: JsObject, source: IteratorRecord, remaining: number) {
    super(prototype, source);
    this.remaining = remaining;
  }

  pass(): boolean {
    if (!advanceIterator(this.source)) return false;
    this.value = iteratorValue(this.source);
    return true;
  }
}

class JsTakeHelper extends JsCountingHelper {
  override produce(): boolean {
    if (this.remaining-- > 0) return this.pass();
    closeIterator(this.source);
    return false;
  }
}

class JsDropHelper extends JsCountingHelper {
  override produce(): boolean {
    for (; this.remaining > 0; this.remaining--) {
      if (!advanceIterator(this.source)) return false;
    }
    return this.pass();
  }
}

function requireIdle(helper: JsIteratorHelper): void {
  if (helper.running) throwTypeError("Generator is already running");
}

function thisHelper(receiver: unknown, method: string): JsIteratorHelper {
  if (receiver instanceof JsIteratorHelper) return receiver;
  const subject = "Method Iterator Helper.prototype." + method;
  throwTypeError(subject + " called on incompatible receiver " + describe(receiver));
}

/** @name next */
function helperNext(this: unknown): unknown {
  return stepBuiltin(thisHelper(this, "next"));
}

const IteratorHelperPrototype = builtinObject(IteratorPrototype);
defineMembers(IteratorHelperPrototype, {
  next: helperNext,
  return(this: unknown): unknown {
    const helper = thisHelper(this, "return");
    requireIdle(helper);
    if (helper.finished) return iteratorResult(undefined, true);
    helper.finished = true;
    helper.running = helper.started;
    try {
      helper.close();
    } finally {
      helper.running = false;
    }
    return iteratorResult(undefined, true);
  },
});
defineMembers(IteratorHelperPrototype, { [toStringTagSymbol]: "Iterator Helper" }, CONFIGURABLE);

defineMembers(IteratorPrototype, {
  map(this: unknown, mapper: unknown): unknown {
    return new JsMapHelper(IteratorHelperPrototype, openForCallback(this, "map", mapper), mapper);
  },
  filter(this: unknown, predicate: unknown): unknown {
    const source = openForCallback(this, "filter", predicate);
    return new JsFilterHelper(IteratorHelperPrototype, source, predicate);
  },
  take(this: unknown, limit: unknown): unknown {
    const iterator = thisIterator(this, "take");
    const count = toLimit(iterator, limit);
    return new JsTakeHelper(IteratorHelperPrototype, openIteratorDirect(iterator), count);
  },
  drop(this: unknown, limit: unknown): unknown {
    const iterator = thisIterator(this, "drop");
    const count = toLimit(iterator, limit);
    return new JsDropHelper(IteratorHelperPrototype, openIteratorDirect(iterator), count);
  },
  flatMap(this: unknown, mapper: unknown): unknown {
    const source = openForCallback(this, "flatMap", mapper);
    return new JsFlatMapHelper(IteratorHelperPrototype, source, mapper);
  },
});
