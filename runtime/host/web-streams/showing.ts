import type { Inspect, InspectOptions } from "../web/interfaces.ts";

/** Shows a stream, or a part of one, under the name of its interface. */
export function showAs(
  name: string,
  facts: object,
  depth: number,
  options: InspectOptions,
  inspect: Inspect,
): string | undefined {
  if (depth < 0) return undefined;
  const remaining = options.depth === null ? null : options.depth - 1;
  return `${name} ${inspect(facts, { ...options, depth: remaining })}`;
}

export function tagged(name: string): PropertyDescriptor {
  return { value: name, configurable: true };
}
