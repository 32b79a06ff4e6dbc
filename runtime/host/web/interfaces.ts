// What the web's classes have in common.

/** For `Object.defineProperties`: an interface's members are enumerable, unlike a class's. */
export const LISTED: PropertyDescriptor = { enumerable: true };

export const customInspect: unique symbol = Symbol.for("nodejs.util.inspect.custom");

export interface InspectOptions {
  depth: number | null;
  breakLength: number;
  showHidden: boolean;
  stylize(text: string, style: string): string;
}

/** The third argument of a custom inspection method. Using it links nothing of its own. */
export type Inspect = (value: unknown, options?: object) => string;

export function isObjectLike(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

/** Strings do not count, as they do not for a sequence in Web IDL. */
export function isIterable(value: unknown): value is Iterable<unknown> {
  return isObjectLike(value) && typeof (value as Iterable<unknown>)[Symbol.iterator] === "function";
}

/** Shows an object as its class's name and some facts about it. */
export function inspectFacts(
  object: object,
  facts: object,
  options: InspectOptions,
  inspect: Inspect,
): string {
  const depth = options.depth === null ? null : options.depth - 1;
  return `${object.constructor.name} ${inspect(facts, { ...options, depth })}`;
}
