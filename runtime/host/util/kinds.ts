// What a value is by its internal slots, which no prototype or tag can fake.

declare function hostKindOf(value: unknown): string;
declare function hostHeldPrimitive(object: object): unknown;

/** Such as "Map", "Uint8Array" or "Number". Empty for a primitive, an array or an ordinary object. */
export function kindOf(value: unknown): string {
  return hostKindOf(value);
}

/** The primitive in a boxed one, or the time in a Date. */
export function heldPrimitive(object: object): unknown {
  return hostHeldPrimitive(object);
}

export function isBoxedKind(kind: string): boolean {
  return (
    kind === "Number" ||
    kind === "String" ||
    kind === "Boolean" ||
    kind === "BigInt" ||
    kind === "Symbol"
  );
}

export function isError(value: unknown): value is Error {
  return hostKindOf(value) === "Error" || value instanceof Error;
}

export function isRegExp(value: unknown): value is RegExp {
  return hostKindOf(value) === "RegExp";
}

/** Node goes by these properties, so that the URL classes of packages pass too. */
export function isUrlLike(value: unknown): value is { href: string; protocol: string } {
  if (typeof value !== "object" || value === null) return false;
  const url = value as Record<string, unknown>;
  return Boolean(url.href && url.protocol) && url.auth === undefined && url.path === undefined;
}
