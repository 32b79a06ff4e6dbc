// `Intl.Segmenter`, for graphemes. Their boundaries are the same in every locale.

import { isObjectLike } from "../web/interfaces.ts";
import { completeConstructor, incompatibleReceiver } from "./constructors.ts";
import { defaultLanguageTag, type Options, requestedTags, resolveLocale } from "./locales.ts";
import { choice, refuseOption } from "./options.ts";

declare function intlGraphemeEnd(text: string, start: number): number;
declare function webSetCloner(object: object, cloner: null): void;

const API = "Intl.Segmenter";

interface Segment {
  segment: string;
  index: number;
  input: string;
}

function segmentAt(input: string, index: number): Segment {
  return { segment: input.slice(index, intlGraphemeEnd(input, index)), index, input };
}

class SegmentIterator {
  #input: string;
  #index = 0;

  constructor(input: string) {
    this.#input = input;
  }

  next(): IteratorResult<Segment, undefined> {
    if (!isObjectLike(this) || !(#index in this)) {
      throw incompatibleReceiver("%SegmentIterator.prototype%.next", this);
    }
    if (this.#index === this.#input.length) return { value: undefined, done: true };
    const value = segmentAt(this.#input, this.#index);
    this.#index += value.segment.length;
    return { value, done: false };
  }
}

class Segments {
  #input: string;
  /** The boundaries found so far. One can depend on all the text before it, so they are kept. */
  #starts = [0];

  constructor(input: string) {
    this.#input = input;
  }

  static #of(value: unknown, method: string): Segments {
    if (isObjectLike(value) && #starts in value) return value;
    throw incompatibleReceiver(method, value);
  }

  #startOf(index: number): number {
    const starts = this.#starts;
    for (let last = starts[starts.length - 1]; last <= index; starts.push(last)) {
      last = intlGraphemeEnd(this.#input, last);
    }
    let low = 0;
    for (let high = starts.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= index) low = middle;
      else high = middle;
    }
    return starts[low];
  }

  containing(position: unknown): Segment | undefined {
    const segments = Segments.#of(this, "%Segments.prototype%.containing");
    const index = Math.trunc(+(position as number)) || 0;
    if (index < 0 || index >= segments.#input.length) return undefined;
    return segmentAt(segments.#input, segments.#startOf(index));
  }

  [Symbol.iterator](): SegmentIterator {
    return new SegmentIterator(Segments.#of(this, "%SegmentIsPrototype%[@@iterator]").#input);
  }
}

class SegmenterSlots {
  #tags: string[];

  constructor(tags: string[]) {
    this.#tags = tags;
    webSetCloner(this, null);
  }

  static #of(value: unknown, member: string): SegmenterSlots {
    if (isObjectLike(value) && #tags in value) return value;
    throw incompatibleReceiver(`${API}.prototype.${member}`, value);
  }

  resolvedOptions(): object {
    const tags = SegmenterSlots.#of(this, "resolvedOptions").#tags;
    const locale = tags.length === 0 ? defaultLanguageTag(API) : resolveLocale(tags, API);
    return { locale, granularity: "grapheme" };
  }

  segment(text: unknown): Segments {
    SegmenterSlots.#of(this, "segment");
    return new Segments(`${text}`);
  }
}

export function Segmenter(
  locales: unknown = undefined,
  given: unknown = Object.create(null),
): object {
  if (new.target === undefined) throw new TypeError(`Constructor ${API} requires 'new'`);
  const tags = requestedTags(locales, API);
  if (!isObjectLike(given)) throw new TypeError("invalid_argument");
  const options = given as Options;
  choice(options.localeMatcher, "localeMatcher", ["lookup", "best fit"], API);
  const unit = choice(options.granularity, "granularity", ["grapheme", "word", "sentence"], API);
  refuseOption(unit, "granularity", API, "grapheme");
  return Reflect.construct(SegmenterSlots, [tags], new.target);
}

completeConstructor(Segmenter, SegmenterSlots.prototype, API);
Reflect.deleteProperty(Segments.prototype, "constructor");
Reflect.deleteProperty(SegmentIterator.prototype, "constructor");
Object.setPrototypeOf(SegmentIterator.prototype, Iterator.prototype);
Object.defineProperty(SegmentIterator.prototype, Symbol.toStringTag, {
  value: "Segmenter String Iterator",
  configurable: true,
});
